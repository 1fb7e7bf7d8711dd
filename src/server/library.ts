import { type Written, withId } from '../decks/check.ts';
import type { Box } from '../engine/box.ts';
import type { Deck } from '../engine/cards.ts';
import { NewerFormatError } from '../engine/replay.ts';
import { DECK_LIMITS, type ListedDeck } from '../protocol/decks.ts';
import { refOf } from '../room/catalog.ts';
import type { Person } from '../room/state.ts';
import { countDocuments, deleteDocument, documentsOf, findDocument, saveDocument } from '../store/documents.ts';
import type { DocumentRow } from '../store/tables.ts';
import type { Node } from './node.ts';
import { Refused } from './refusal.ts';
import { newId } from './secrets.ts';

const KIND = 'deck';
const FORMAT = 1;

export interface BoxedDeck {
  readonly box: Box;
  readonly deck: Deck;
}

/** The body of a player's own deck in the documents table. */
interface KeptDeck extends Omit<Deck, 'name'> {
  readonly game: string;
}

export function builtInDecks(node: Pick<Node, 'catalog'>): BoxedDeck[] {
  return node.catalog.boxes.flatMap((box) => box.decks.map((deck) => ({ box, deck })));
}

export function listed({ box, deck }: BoxedDeck): ListedDeck {
  return { ...refOf(box, deck), game: box.id, language: deck.language };
}

function opened(node: Node, { id, format, body }: DocumentRow): BoxedDeck {
  const { game, ...deck }: KeptDeck = JSON.parse(body);
  const box = node.catalog.boxes.find((candidate) => candidate.id === game);
  if (format > FORMAT || !box) throw new NewerFormatError(`the deck ${id} belongs to a newer release of Weilu`);
  return { box, deck: { name: id, ...deck } };
}

/** A built-in deck by its name, or anyone's own by its id: to have the link is to have the deck. */
export async function findDeck(node: Node, name: string): Promise<BoxedDeck | undefined> {
  const builtIn = builtInDecks(node).find(({ deck }) => deck.name === name);
  if (builtIn) return builtIn;
  const row = await findDocument(node.db, KIND, name);
  return row && opened(node, row);
}

export async function decksOf(node: Node, owner: Person): Promise<ListedDeck[]> {
  return (await documentsOf(node.db, KIND, owner)).map((row) => listed(opened(node, row)));
}

export async function keepDeck(
  node: Node,
  owner: Person,
  box: Box,
  { title, language }: Pick<Deck, 'title' | 'language'>,
  written: readonly Written[],
): Promise<ListedDeck> {
  if ((await countDocuments(node.db, KIND, owner)) >= DECK_LIMITS.decksEach) throw new Refused('too-many-decks');
  const id = newId();
  const deck = { title, language, cards: written.map((card) => withId(id, card)) };
  const body = JSON.stringify({ game: box.id, ...deck } satisfies KeptDeck);
  await saveDocument(node.db, { id, kind: KIND, owner, format: FORMAT, body, created_at: Date.now() });
  return listed({ box, deck: { name: id, ...deck } });
}

/** False unless it was theirs. A game under way holds its own copies of the cards. */
export function discardDeck(node: Node, owner: Person, id: string): Promise<boolean> {
  return deleteDocument(node.db, KIND, id, owner);
}
