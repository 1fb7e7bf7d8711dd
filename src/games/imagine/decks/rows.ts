import { createHash } from 'node:crypto';
import { pinyin } from 'pinyin-pro';
import type { Deck } from '../../../engine/cards.ts';
import type { Audience, Difficulty, Enigma } from '../public/cards.ts';
import type { PictogramId } from '../public/pictogram-ids.ts';
import { layOut } from './layout.ts';

/** Whom a row suits besides the usual table of adults. */
const AUDIENCE_TAGS = {
  all: ['child', 'elder'],
  child: ['child'],
  elder: ['elder'],
  adult: [],
} as const satisfies Record<string, readonly Audience[]>;

/** One enigma as it is written. Give `pinyin` only where pinyin-pro misreads the answer. */
export type Row = readonly [
  answer: string,
  difficulty: Difficulty,
  audience: keyof typeof AUDIENCE_TAGS,
  recipe: readonly PictogramId[],
  aliases: readonly string[],
  notes?: Pick<Enigma, 'gloss' | 'pinyin'>,
];

export interface Category {
  readonly title: string;
  readonly rows: readonly Row[];
}

type DeckCover = Omit<Deck, 'cards'>;

/** A digest, so that an id neither spells out its answer nor changes with the reader's script. */
function idOf(deckName: string, answer: string): string {
  return `${deckName}-${createHash('sha256').update(answer).digest('hex').slice(0, 10)}`;
}

function toEnigma(deck: DeckCover, category: string, row: Row): Enigma {
  const [text, difficulty, audience, recipe, aliases, notes] = row;
  const enigma: Enigma = {
    id: idOf(deck.name, text),
    kind: 'enigma',
    printed: true,
    text,
    category,
    aliases,
    recipe,
    difficulty,
    audience: AUDIENCE_TAGS[audience],
    ...notes,
  };
  if (deck.language !== 'zh-Hans' || enigma.pinyin) return enigma;
  return {
    ...enigma,
    // Worked out when read, so that starting the server does not wait for a thousand readings.
    get pinyin(): string {
      return pinyin(text, { nonZh: 'removed' });
    },
  };
}

export function buildDeck(deck: DeckCover, categories: readonly Category[]): Deck<Enigma> {
  const enigmas = categories.flatMap(({ title, rows }) => rows.map((row) => toEnigma(deck, title, row)));
  return { ...deck, cards: layOut(enigmas) };
}
