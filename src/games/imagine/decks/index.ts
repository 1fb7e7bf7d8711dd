import type { Deck } from '../../../engine/cards.ts';
import type { Enigma } from '../public/cards.ts';
import { EN_DECK } from './en/index.ts';
import { ZH_HANS_DECK } from './zh-hans/index.ts';

export const DECKS: readonly Deck<Enigma>[] = [ZH_HANS_DECK, EN_DECK];
