import type { DeckRef } from '../../protocol/messages.ts';

export function cardsIn(...decks: readonly DeckRef[]): number {
  return decks.flatMap(({ counts }) => Object.values(counts)).reduce((sum, count) => sum + count, 0);
}
