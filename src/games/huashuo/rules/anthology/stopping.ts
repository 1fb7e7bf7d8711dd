// Ending early or shelving takes everyone's word. Play goes on meanwhile, and silence never counts as yes.
import { accept, type Decision, refuse } from '../../../../engine/decision.ts';
import type { SeatId, Table } from '../../../../engine/table.ts';
import type { Stop } from '../../public/anthology.ts';
import type { Event, Play, Player, State } from './state.ts';
import { stopStory } from './telling.ts';
import { noted } from './threads.ts';

/** At the slow pace, being marked away takes nobody's say from them. */
export function hasSay(state: State, { presence }: Player): boolean {
  return presence === 'here' || (presence === 'away' && state.options.pace === 'slow');
}

export function propose(state: State, { seat }: Player, stop: Stop): Decision<Event> {
  if (state.proposal) return refuse('cannot-propose');
  const waiting = state.players
    .filter((other) => other.seat !== seat && hasSay(state, other))
    .map((other) => other.seat);
  return accept({ type: 'proposed', seat, stop, waiting });
}

export function answer({ proposal }: State, { seat }: Player, id: number, agree: boolean): Decision<Event> {
  if (proposal?.id !== id) return refuse('too-late');
  if (!agree) return accept({ type: 'declined', seat });
  return proposal.waiting.includes(seat) ? accept({ type: 'agreed', seat }) : refuse('not-a-voter');
}

/** Those whose word is awaited and who have no phone to give it on. */
export function handsAwaited({ proposal }: State, { seats }: Table): SeatId[] {
  return seats.filter(({ id, phoneless }) => phoneless && proposal?.waiting.includes(id)).map(({ id }) => id);
}

export function showOfHands(state: State, table: Table, id: number): Decision<Event> {
  if (state.proposal?.id !== id) return refuse('too-late');
  return accept(...handsAwaited(state, table).map((seat): Event => ({ type: 'agreed', seat })));
}

export function stopIfAgreed(play: Play): void {
  const { proposal } = play.state;
  if (!proposal || proposal.waiting.length > 0) return;
  const last = stopStory(play).state.stories.at(-1);
  // The next episode's first teller needs a thread to take up.
  if (last?.threads.length === 0) play.add(noted(play.state, last.seat, { prompt: 'after' }));
  play.add({ type: 'ended', status: proposal.stop === 'end' ? 'finished' : 'shelved' });
}
