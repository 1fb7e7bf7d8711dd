import type { Box } from '../engine/box.ts';
import type { Deck } from '../engine/cards.ts';
import type { Node } from './node.ts';

export interface BoxedDeck {
  readonly box: Box;
  readonly deck: Deck;
}

export function builtInDecks(node: Pick<Node, 'catalog'>): BoxedDeck[] {
  return node.catalog.boxes.flatMap((box) => box.decks.map((deck) => ({ box, deck })));
}

export async function findDeck(node: Node, name: string): Promise<BoxedDeck | undefined> {
  return builtInDecks(node).find(({ deck }) => deck.name === name);
}
