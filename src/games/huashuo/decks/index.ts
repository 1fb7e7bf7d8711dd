import type { Deck } from '../../../engine/cards.ts';
import type { StoryCard } from '../public/cards.ts';
import { printCards } from './print.ts';
import { BASE } from './zh-hans/base/index.ts';

export const DECKS: readonly Deck<StoryCard>[] = [
  { name: 'huashuo', title: '江湖本传', language: 'zh-Hans', cards: printCards(BASE) },
];
