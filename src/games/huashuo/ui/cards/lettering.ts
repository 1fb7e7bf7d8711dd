import type { CSSProperties } from 'react';

export interface Lettering {
  readonly upright: boolean;
  readonly style: CSSProperties;
}

/** The room for a title on a card face, in the card's ems. */
const ROOM = { width: 4.3, height: 4.7 };
const LATIN_LETTER = 0.54;

/** Short Chinese titles run down the card; anything else wraps across it. Either way the size is fitted to the title. */
export function letteringOf(title: string): Lettering {
  const length = Array.from(title).length;
  const han = /\p{Script=Han}/u.test(title);
  if (length <= 5 && /^\p{Script=Han}+$/u.test(title)) {
    return { upright: true, style: { fontSize: `${Math.min(1.85, ROOM.height / length)}em` } };
  }
  const letter = han ? 1 : LATIN_LETTER;
  const longestWord = han ? 1 : Math.max(...title.split(/[\s-]/).map((word) => word.length));
  const byArea = Math.sqrt((ROOM.width * ROOM.height) / (length * letter * 1.7));
  const size = Math.min(1.3, byArea, ROOM.width / (longestWord * letter));
  return { upright: false, style: { fontSize: `${Math.max(0.68, size).toFixed(2)}em` } };
}
