import type { Deck } from '../../../engine/cards.ts';
import type { StoryCard } from '../public/cards.ts';
import { inEdition } from './edition.ts';
import { ENGLISH } from './en/index.ts';
import { printCards } from './print.ts';
import { BASE } from './zh-hans/base/index.ts';
import { ROMANCE } from './zh-hans/romance/index.ts';
import { STRANGE } from './zh-hans/strange/index.ts';

const SETS = [
  { name: 'huashuo', title: '江湖本传', english: 'Rivers and Lakes', cards: printCards(BASE) },
  { name: 'huashuo-romance', title: '儿女情长', english: 'Matters of the Heart', cards: printCards(ROMANCE) },
  { name: 'huashuo-strange', title: '幽镜志怪', english: 'Tales from a Dark Mirror', cards: printCards(STRANGE) },
];

export const DECKS: readonly Deck<StoryCard>[] = [
  ...SETS.map(({ name, title, cards }): Deck<StoryCard> => ({ name, title, language: 'zh-Hans', cards })),
  ...SETS.map(
    ({ name, english, cards }): Deck<StoryCard> => ({
      name: `${name}-en`,
      title: english,
      language: 'en',
      cards: cards.map((card) => inEdition(card, 'en', ENGLISH)),
    }),
  ),
];
