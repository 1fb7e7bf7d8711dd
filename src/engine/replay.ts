import type { Game } from './game.ts';

export type Upgrades = readonly ((event: unknown) => unknown)[];

/** Thrown for data that a later release wrote. It is never guessed at or rewritten. */
export class NewerFormatError extends Error {}

export function formatOf(upgrades: Upgrades): number {
  return upgrades.length + 1;
}

export function upgraded(upgrades: Upgrades, format: number, events: readonly unknown[]): readonly unknown[] {
  if (format > formatOf(upgrades)) {
    throw new NewerFormatError(`format ${format} was written by a newer release of Weilu`);
  }
  return upgrades.slice(format - 1).reduce((all, upgrade) => all.map(upgrade), events);
}

export function replay<State, Event>(
  game: Pick<Game<State, Event>, 'apply'>,
  state: State,
  events: readonly Event[],
): State {
  return events.reduce((current, event) => game.apply(current, event), state);
}
