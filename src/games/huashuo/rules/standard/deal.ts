import type { Setup } from '../../../../engine/game.ts';
import { type Random, shuffled } from '../../../../engine/random.ts';
import {
  type Character,
  type Ending,
  type HandCard,
  isStoryteller,
  type Maxim,
  type Opening,
  type StoryCard,
} from '../../public/cards.ts';
import { STANDARD_SEATS, type StandardOptions } from '../../public/standard.ts';
import { cardsOf, freshFirst } from '../parts/piles.ts';

/** Every pile, top card first. Each seat in turn takes one character, one maxim and five cards from the top. */
export interface Deal {
  readonly options: StandardOptions;
  /** With fewer players here, the story waits. One lets somebody write alone. */
  readonly fewest: number;
  readonly characters: readonly Character[];
  readonly openings: readonly Opening[];
  readonly pile: readonly HandCard[];
  readonly maxims: readonly Maxim[];
  readonly endings: readonly Ending[];
}

/** The base deck makes up for a cast that is too small or has no Storyteller. */
function castOf({ decks, base }: Setup<StandardOptions, StoryCard>): Character[] {
  const own = cardsOf(decks, 'character');
  const spare = cardsOf([base], 'character').filter(({ role }) => !own.some((card) => card.role === role));
  return [...own, ...(own.length < STANDARD_SEATS.max ? spare : spare.filter(isStoryteller))];
}

/** Shuffled, but with the Storyteller among the first `seats` cards. */
function dealtCast(cast: readonly Character[], seats: number, random: Random): Character[] {
  const all = shuffled(random, cast);
  const storyteller = all.find(isStoryteller);
  const ordered = storyteller ? [storyteller, ...all.filter((card) => card !== storyteller)] : all;
  return [...shuffled(random, ordered.slice(0, seats)), ...ordered.slice(seats)];
}

export function shuffledDeal(setup: Setup<StandardOptions, StoryCard>, seats: number, random: Random): Deal {
  const { options, decks, seen } = setup;
  const cast = castOf(setup);
  return {
    options,
    fewest: 2,
    characters: options.characters === 'random' ? dealtCast(cast, seats, random) : cast,
    openings: freshFirst(random, cardsOf(decks, 'opening'), seen),
    pile: freshFirst(random, cardsOf(decks, 'jianghu', 'twist'), seen),
    maxims: freshFirst(random, cardsOf(decks, 'maxim'), seen),
    endings: freshFirst(random, cardsOf(decks, 'ending'), seen),
  };
}
