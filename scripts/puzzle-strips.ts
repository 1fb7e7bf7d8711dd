// Checks the solo puzzles blind.
//   npx tsx scripts/puzzle-strips.ts draw FOLDER --seed WORD    writes strips and categories, and no answer
//   npx tsx scripts/puzzle-strips.ts score FILE --seed WORD     scores lines of "number,guess,guess,guess"
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { Command, Option } from 'commander';
import { DECK_LANGUAGES, type DeckLanguage } from '../src/engine/cards.ts';
import { paintScene } from '../src/games/imagine/keepsake/paint-scene.ts';
import { type SoloPuzzle, soloPuzzles } from '../src/games/imagine/puzzles/solo.ts';
import { solves } from '../src/games/imagine/rules/matching.ts';
import { isLooping } from '../src/games/imagine/stage/loops.ts';
import { playback } from '../src/games/imagine/stage/playback.ts';

const [COLUMNS, ROWS, SIDE, GAP] = [4, 3, 300, 8];
const GUESSES = 3;
/** How much of a recording's close only holds its last scene, in milliseconds. */
const HELD = { still: 1400, looping: 4200 };

const program = new Command('puzzle-strips')
  .option('--seed <word>', 'fixes the shuffled order; score with the seed that you drew with', 'weilu')
  .addOption(new Option('--language <language>').choices(DECK_LANGUAGES).default('zh-Hans'));

function shuffled(): SoloPuzzle[] {
  const { seed, language } = program.opts<{ seed: string; language: DeckLanguage }>();
  const key = ({ id }: SoloPuzzle): string => createHash('sha256').update(`${seed} ${id}`).digest('hex');
  return soloPuzzles(language).sort((one, other) => key(one).localeCompare(key(other)));
}

/** Evenly spaced frames, to be read like a page. */
function strip(puzzle: SoloPuzzle): Buffer {
  const recording = playback(puzzle.frames());
  const length = recording.duration - (isLooping(recording.final) ? HELD.looping : HELD.still);
  const canvas = createCanvas(COLUMNS * (SIDE + GAP) + GAP, ROWS * (SIDE + GAP) + GAP);
  const context = canvas.getContext('2d');
  context.fillStyle = '#2c2a38';
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (let place = 0; place < COLUMNS * ROWS; place++) {
    const { scene, time } = recording.at((length * (place + 1)) / (COLUMNS * ROWS));
    const [x, y] = [GAP + (place % COLUMNS) * (SIDE + GAP), GAP + Math.floor(place / COLUMNS) * (SIDE + GAP)];
    paintScene(context, scene, time, { x, y, side: SIDE });
  }
  return canvas.toBuffer('image/png');
}

function draw(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const lines = shuffled().map((puzzle, place) => {
    const number = String(place + 1).padStart(2, '0');
    writeFileSync(join(folder, `${number}.png`), strip(puzzle));
    return `${number},${puzzle.enigma.category}\n`;
  });
  writeFileSync(join(folder, 'categories.csv'), lines.join(''));
}

function score(file: string): void {
  const lines = readFileSync(file, 'utf8')
    .split('\n')
    .map((line) => line.split(/[,，\t]/).map((cell) => cell.trim()));
  const puzzles = shuffled();
  let solved = 0;
  for (const [place, { enigma }] of puzzles.entries()) {
    const guesses = lines.find(([number]) => Number(number) === place + 1)?.slice(1, 1 + GUESSES) ?? [];
    if (guesses.some((guess) => solves(guess, enigma))) solved++;
    else console.log(`${place + 1} missed ${enigma.text}: ${guesses.join(', ')}`);
  }
  console.log(`${solved} of ${puzzles.length} solved (${Math.round((100 * solved) / puzzles.length)}%)`);
}

program.command('draw <folder>').action(draw);
program.command('score <file>').action(score);
program.parse();
