import { AUDIENCES, DIFFICULTIES, type Enigma, ROWS_PER_SIDE } from '../public/cards.ts';

const ROWS_PER_AUDIENCE = 2;

type Side = Enigma[];

function byId(a: Enigma, b: Enigma): number {
  return a.id < b.id ? -1 : 1;
}

/** How many rows repeat a category, plus how many are missing for each audience. */
function faults(side: Side): number {
  let count = side.length - new Set(side.map((enigma) => enigma.category)).size;
  for (const audience of AUDIENCES) {
    const suited = side.filter((enigma) => enigma.audience?.includes(audience)).length;
    count += Math.max(0, ROWS_PER_AUDIENCE - suited);
  }
  return count;
}

function hasCategoryOf(side: Side, enigma: Enigma): boolean {
  return side.some((row) => row !== enigma && row.category === enigma.category);
}

/** Trades one row for the same row of another side, which keeps both sides' difficulties. False if no trade helps. */
function mend(side: Side, sides: readonly Side[]): boolean {
  const before = faults(side);
  if (before === 0) return false;
  const repeated = side.filter((enigma) => hasCategoryOf(side, enigma));
  const start = sides.indexOf(side);
  for (let step = 1; step < sides.length; step++) {
    const other = sides[(start + step) % sides.length] ?? [];
    for (const mine of repeated.length > 0 ? repeated : side) {
      const row = side.indexOf(mine);
      const theirs = other[row];
      if (!theirs || hasCategoryOf(other, mine) || hasCategoryOf(side, theirs)) continue;
      const gain = before - faults(side.with(row, theirs));
      if (gain <= 0 || faults(other.with(row, mine)) - faults(other) >= gain) continue;
      side[row] = theirs;
      other[row] = mine;
      return true;
    }
  }
  return false;
}

/** The ends of the ids shuffle afresh, their beginnings having dealt the sides. */
function byIdEnd(a: Enigma, b: Enigma): number {
  return a.id.slice(-6) < b.id.slice(-6) ? -1 : 1;
}

/**
 * Shuffles a side, with an easy row beside the hard one so that a presenter can always step away from it.
 * From side to side the hard row visits every number in turn, and its easy neighbour comes now before and now after.
 */
function arrange(side: Side, index: number): Side {
  const hard = side.filter((enigma) => enigma.difficulty === 'hard');
  const easy = side.filter((enigma) => enigma.difficulty === 'easy').slice(0, 1);
  const rest = side.filter((enigma) => !hard.includes(enigma) && !easy.includes(enigma)).sort(byIdEnd);
  const lap = Math.floor(index / ROWS_PER_SIDE);
  const rows = lap % 2 === 0 ? [...hard, ...easy, ...rest] : [...hard, ...rest, ...easy];
  const turn = index % ROWS_PER_SIDE;
  return [...rows.slice(turn), ...rows.slice(0, turn)];
}

/**
 * Orders enigmas into sides of eight, the same way every time; their ids, being digests, do the shuffling.
 * Given easy, medium and hard rows in the ratio 3:4:1, every side gets that mix. Sides then trade rows until each has
 * eight categories and two rows for each audience, which needs every category to have fewer rows than there are sides.
 */
export function layOut(enigmas: readonly Enigma[]): Enigma[] {
  const pile = DIFFICULTIES.flatMap((level) => enigmas.filter((enigma) => enigma.difficulty === level).sort(byId));
  const sides: Side[] = Array.from({ length: Math.ceil(pile.length / ROWS_PER_SIDE) }, () => []);
  for (const [index, enigma] of pile.entries()) sides[index % sides.length]?.push(enigma);

  let traded = true;
  while (traded) {
    traded = false;
    for (const side of sides) while (mend(side, sides)) traded = true;
  }
  return sides.flatMap(arrange);
}
