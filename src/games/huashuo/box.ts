import type { Box } from '../../engine/box.ts';
import { DECKS } from './decks/index.ts';
import { KINDS } from './decks/kinds.ts';
import { KEEPSAKES } from './keepsake/offer.ts';
import { anthology } from './rules/anthology/game.ts';
import { duo } from './rules/duo/game.ts';
import { guided } from './rules/guided/game.ts';
import { solo } from './rules/solo/game.ts';
import { standard } from './rules/standard/game.ts';

export const huashuoBox: Box = {
  id: 'huashuo',
  title: '话说！',
  games: [standard, duo, anthology, guided, solo],
  decks: DECKS,
  kinds: KINDS,
  keepsakes: KEEPSAKES,
  requests: {},
};
