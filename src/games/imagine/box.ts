import type { Box } from '../../engine/box.ts';
import { DECKS } from './decks/index.ts';
import { KINDS } from './decks/kinds.ts';
import { KEEPSAKES } from './keepsake/offer.ts';
import { PUZZLE_REQUESTS } from './puzzles/requests.ts';
import { imagine } from './rules/game.ts';

export const imagineBox: Box = {
  id: 'imagine',
  title: '火柴会说话',
  games: [imagine],
  decks: DECKS,
  requests: PUZZLE_REQUESTS,
  kinds: KINDS,
  keepsakes: KEEPSAKES,
};
