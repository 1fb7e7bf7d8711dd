import type { SeatId } from '../../../engine/table.ts';

export const SEATS = { fewest: 3, most: 8 } as const;

/** The values that each house rule may take. */
export const CHOICES = {
  /** Seconds; 0 is no clock. */
  clock: [0, 60, 90, 120, 180],
  turns: [1, 2, 3],
  unsolved: ['ask', 'end', 'make-up'],
  tieBreak: ['printed', 'neutral', 'share'],
  /** `choice`: each presenter decides whether to draw a card or invent. */
  enigmas: ['cards', 'invented', 'choice'],
  typed: ['auto', 'confirm'],
  /** Milliseconds within which right answers are "at the same time". */
  window: [0, 1500, 3000],
} as const;

export type ChoiceName = keyof typeof CHOICES;

export type Options = { readonly [Name in ChoiceName]: (typeof CHOICES)[Name][number] } & {
  readonly teams: boolean;
  readonly family: boolean;
  readonly children: boolean;
  /** Young players, who pick their own row and present with pinyin and no clock. */
  readonly freeChoice: readonly SeatId[];
  /** The first presenter; null draws lots. */
  readonly first: SeatId | null;
};

export const DEFAULT_OPTIONS: Options = {
  clock: 120,
  turns: 2,
  unsolved: 'ask',
  tieBreak: 'printed',
  enigmas: 'cards',
  typed: 'auto',
  window: 1500,
  teams: false,
  family: false,
  children: false,
  freeChoice: [],
  first: null,
};

export const TEAMS = [0, 1] as const;
export type Team = (typeof TEAMS)[number];

/** Neighbours are rivals, so going clockwise makes the teams present alternately. */
export function teamAt(place: number): Team {
  return place % 2 === 0 ? 0 : 1;
}
