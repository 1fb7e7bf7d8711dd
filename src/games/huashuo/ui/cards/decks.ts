import type { DeckLanguage } from '../../../../engine/cards.ts';
import { isRefused, useApi } from '../../../../ui/api.ts';
import { deckLanguageOf, useLanguage } from '../../../../ui/language.ts';

interface Listed {
  readonly name: string;
  readonly game: string;
  readonly title: string;
  readonly language: DeckLanguage;
}

interface Decks {
  readonly decks: readonly Listed[];
  /** The base deck in the reader's language. Undefined while loading. */
  readonly own: Listed | undefined;
  readonly refused: string | null;
}

/** The built-in decks of 话说！, those in the reader's language first. */
export function useDecks(): Decks {
  const reading = deckLanguageOf(useLanguage());
  const listed = useApi<readonly Listed[]>('decks') ?? [];
  if (isRefused(listed)) return { decks: [], own: undefined, refused: listed.refused };
  const decks = listed
    .filter(({ game }) => game === 'huashuo')
    .sort((one, other) => Number(other.language === reading) - Number(one.language === reading));
  return { decks, own: decks[0], refused: null };
}
