import type { CSSProperties } from 'react';

export interface Lettering {
  readonly upright: boolean;
  readonly style: CSSProperties;
}

/** The room for a title on a card face, in the card's ems. */
const ROOM = { width: 4.3, height: 3.9, column: 5.2 };
const FULL_WIDTH = 8.2;
const LATIN_LETTER = 0.54;

/** A word's width in ems, a little over what the card face needs, so that it never has to break. */
function widthOf(word: string): number {
  const widths = Array.from(word, (letter) => {
    if (/[mwMW]/.test(letter)) return 0.92;
    if (/[A-Z]/.test(letter)) return 0.74;
    return /[fijlrt’']/.test(letter) ? 0.42 : 0.6;
  });
  return widths.reduce((sum, width) => sum + width, 0);
}

function widestWord(title: string): number {
  return /\p{Script=Han}/u.test(title) ? 1 : Math.max(...title.split(/[\s-]/).map(widthOf));
}

/** The title's size on a whole card: smaller only where a long word would break. */
export function fullLetteringOf(title: string): CSSProperties {
  return { fontSize: `${Math.max(0.9, Math.min(1.6, FULL_WIDTH / widestWord(title))).toFixed(2)}em` };
}

/** Short Chinese titles run down the card; anything else wraps across it. Either way the size is fitted to the title. */
export function letteringOf(title: string): Lettering {
  const length = Array.from(title).length;
  const han = /\p{Script=Han}/u.test(title);
  if (length <= 5 && /^\p{Script=Han}+$/u.test(title)) {
    return { upright: true, style: { fontSize: `${Math.min(length > 2 ? 1.3 : 1.5, ROOM.column / length)}em` } };
  }
  const letter = han ? 1 : LATIN_LETTER;
  const byArea = Math.sqrt((ROOM.width * ROOM.height) / (length * letter * 1.7));
  const size = Math.min(han ? 1.2 : 1, byArea, ROOM.width / widestWord(title));
  return { upright: false, style: { fontSize: `${Math.max(han ? 0.68 : 0.6, size).toFixed(2)}em` } };
}
