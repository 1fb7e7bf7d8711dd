import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DECKS } from '../../src/games/huashuo/decks/index.ts';
import { pictureName } from '../../src/games/huashuo/ui/cards/picture-name.ts';

const FOLDER = new URL('../../src/games/huashuo/ui/art/cards/', import.meta.url);
const files = readdirSync(FOLDER);

test('every opening, hand card and ending of every edition has a picture, and every picture a card', () => {
  const pictured = DECKS.flatMap(({ cards }) => cards).filter(({ kind }) => kind !== 'character' && kind !== 'maxim');
  expect(new Set(pictured.map((card) => `${pictureName(card)}.svg`))).toEqual(new Set(files));
});

test('a picture is plain shapes, small enough for a hand of them to load on a train', () => {
  for (const file of files) {
    const svg = readFileSync(new URL(file, FOLDER), 'utf8');
    expect(svg.length, file).toBeLessThan(2500);
    expect(svg.replace(/<\/?(svg|g|path|circle|ellipse|rect)\b/g, ''), file).not.toMatch(/<|href|url\(/);
  }
});
