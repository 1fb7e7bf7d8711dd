import type { HandCard } from './cards.ts';
import { isBlank, type Passage, type PassageKind } from './story.ts';

export type Part = 'openingTitle' | 'heroTitle' | 'actionTitle' | 'finaleTitle';
const PARTS: Partial<Record<PassageKind, Part>> = {
  opening: 'openingTitle',
  answer: 'heroTitle',
  turn: 'actionTitle',
  twist: 'actionTitle',
  climax: 'finaleTitle',
  closing: 'finaleTitle',
};

/** The part of the book that a passage falls in. A finale that was cut or turned down runs on under its heading. */
export function partAfter(part: Part | undefined, passage: Passage): Part | undefined {
  return part === 'finaleTitle' ? part : (PARTS[passage.kind] ?? part);
}

export function isPrinted(passage: Passage): boolean {
  if (passage.status === 'struck') return passage.kind === 'closing' && passage.text !== '';
  return passage.status !== 'told' || !isBlank(passage);
}

/** Where a text has a title, in any case. A title in letters must not be part of a longer word. */
function placeOf(title: string, text: string): number {
  const inWord = (inner: string, outer: string): boolean => /^[a-z]{2}$/i.test(inner + outer);
  const wanted = title.toLowerCase();
  for (let at = 0; at + title.length <= text.length; at++) {
    const end = at + title.length;
    if (text.slice(at, end).toLowerCase() !== wanted) continue;
    if (!inWord(text.charAt(at), text.charAt(at - 1)) && !inWord(text.charAt(end - 1), text.charAt(end))) return at;
  }
  return -1;
}

/** A card stands in for its title where the text has it, and otherwise leads the paragraph. */
export function setInText(text: string, cards: readonly HandCard[]): readonly (string | HandCard)[] {
  const leading: HandCard[] = [];
  const pieces: (string | HandCard)[] = [text];
  for (const card of cards) {
    const index = pieces.findIndex((piece) => typeof piece === 'string' && placeOf(card.text, piece) >= 0);
    const piece = pieces[index];
    if (typeof piece !== 'string') leading.push(card);
    else {
      const at = placeOf(card.text, piece);
      pieces.splice(index, 1, piece.slice(0, at), card, piece.slice(at + card.text.length));
    }
  }
  return [...leading, ...pieces];
}
