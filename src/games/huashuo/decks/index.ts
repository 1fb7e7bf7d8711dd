import type { Deck } from '../../../engine/cards.ts';
import type { StoryCard } from '../public/cards.ts';
import { printCards } from './print.ts';
import { BASE } from './zh-hans/base/index.ts';
import { ROMANCE } from './zh-hans/romance/index.ts';
import { STRANGE } from './zh-hans/strange/index.ts';

export const DECKS: readonly Deck<StoryCard>[] = [
  { name: 'huashuo', title: '江湖本传', language: 'zh-Hans', cards: printCards(BASE) },
  { name: 'huashuo-romance', title: '儿女情长', language: 'zh-Hans', cards: printCards(ROMANCE) },
  { name: 'huashuo-strange', title: '幽镜志怪', language: 'zh-Hans', cards: printCards(STRANGE) },
];
