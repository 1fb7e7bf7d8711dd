import { pinyin } from 'pinyin-pro';
import type { Deck } from '../../../engine/cards.ts';
import type { Setup } from '../../../engine/game.ts';
import { pick, type Random, unseenFirst } from '../../../engine/random.ts';
import { type Enigma, ROWS_PER_SIDE } from '../public/cards.ts';
import { type Options, SEATS } from '../public/options.ts';
import type { Event } from './events.ts';
import type { Dealt, Side, State } from './state.ts';

/** A player's own enigma is taken on trust unless it says otherwise. */
function suitsChildren({ difficulty = 'easy', audience, printed }: Enigma): boolean {
  return difficulty === 'easy' && (audience?.includes('child') ?? !printed);
}

function sidesOf(deck: Deck<Enigma>, options: Options): Side[] {
  const rows = deck.cards
    .filter((enigma) => !options.children || suitsChildren(enigma))
    .map(({ recipe: _recipe, audience: _audience, ...row }) => ({ ...row, category: row.category || deck.title }));
  return Array.from({ length: Math.ceil(rows.length / ROWS_PER_SIDE) }, (_, side) =>
    rows.slice(side * ROWS_PER_SIDE, (side + 1) * ROWS_PER_SIDE),
  );
}

function withPinyin(row: Dealt): Dealt {
  const characters = row.text.match(/\p{Script=Han}/gu);
  return row.pinyin || !characters ? row : { ...row, pinyin: pinyin(characters.join('')) };
}

/** The top of the shuffled pile: enough for every turn to be made up once, and a few latecomers and tie-breaks. */
export function dealSides({ options, decks, seen }: Setup<Options, Enigma>, seats: number, random: Random): Side[] {
  if (options.enigmas === 'invented') return [];
  const all = decks.flatMap((deck) => sidesOf(deck, options));
  const wanted = 2 * Math.max(seats, SEATS.fewest) * options.turns + 4;
  const sides = unseenFirst(random, all, (side) => side.some((row) => seen.has(row.id))).slice(0, wanted);
  return options.freeChoice.length > 0 ? sides.map((side) => side.map(withPinyin)) : sides;
}

/** The next side. Once the pile has run out, sides come round again without their most played rows. */
export function drawSide({ sides, drawn, played }: State, random: Random): Event {
  const plays = sides.map((side) => side.map((row) => played.filter((id) => id === row.id).length));
  const fewest = Math.min(...plays.flat());
  const fresh = plays.map((side) => side.flatMap((count, row) => (count === fewest ? [row] : [])));
  const candidates = fresh.flatMap((rows, side) => (rows.length > 0 ? [side] : []));
  const side = candidates.find((place) => !drawn.includes(place)) ?? pick(random, candidates) ?? 0;
  return { type: 'card-drawn', side, rows: fresh[side] ?? [] };
}
