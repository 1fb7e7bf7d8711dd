import { expect, test } from 'vitest';
import { ImagineTable } from './play.ts';

test('a latecomer watches, is seated between turns on zero, and presents once in each remaining lap', () => {
  const table = new ImagineTable();
  table.turns('B', 'A', 'A');
  table.perform().join('D');
  expect(table.view('D')).toMatchObject({ role: 'waiting', may: [] });
  table.guess('B').wait(1500).next();
  expect(table.scores.D).toBe(0);
  expect(table.turns('A', 'A', 'A')).toBe('BCD');
  expect(table.open.players[3]).toMatchObject({ quota: 1, solved: 1 });
  expect(table.open.phase).toBe('over');
});

test.each([
  ['the presenter', 'A', 'presenter'],
  ['every guesser', 'BC', 'guessers'],
])('the clock pauses while %s has dropped', (_, seats, missing) => {
  const table = new ImagineTable().perform().wait(30_000);
  for (const seat of seats) table.set(seat, { online: false });
  expect(table.wait(9e6).open.turn).toMatchObject({ missing, clock: { stoppedAt: 90_000 } });
  expect(table.set(seats[0], { online: true }).open.turn.clock.until).toBe(table.now + 90_000);
});

test('one guesser dropping pauses nothing', () => {
  expect(new ImagineTable().perform().set('B', { online: false }).wait(140_000).last.outcome).toBe('timeout');
});

test('the table may void a dropped presenter’s turn, which is not used up', () => {
  const table = new ImagineTable(3, { turns: 1 }).perform();
  expect(table.attempt('B', 'vote', { motion: 'void', agree: true })).toBe('not-now');
  table.set('A', { online: false }).vote('BC', 'void').set('A', { online: true });
  expect(table.last.outcome).toBe('voided');
  expect(table.next().turns('A', 'A', 'B')).toBe('BCA');
  expect(table.open.result.winners).toEqual(['A']);
});

test('a voided last turn of a lap is carried into the next', () => {
  const table = new ImagineTable();
  table.turns('B', 'A');
  table.set('C', { online: false }).vote('AB', 'void').set('C', { online: true });
  expect(table.turns('B', 'A', 'A', 'A')).toBe('ABCC');
  expect(table.open.phase).toBe('over');
});

test('an away seat is passed over and owes nothing', () => {
  const table = new ImagineTable(4).set('B', { away: true });
  expect(table.turns('C', 'A', 'A', 'C')).toBe('ACDA');
  expect(table.set('B', { away: false }).turns('A', 'A', 'A')).toBe('CDB');
  expect(table.open.phase).toBe('over');
});

test('a presenter who leaves keeps their score on the board, and play goes on to their left', () => {
  const table = new ImagineTable(4);
  table.turns('B');
  table.leave('B');
  expect([table.presenter, table.scores.B]).toEqual(['C', 1]);
});

test('an answer already given still scores when the presenter leaves', () => {
  expect(new ImagineTable(4).perform().guess('B').leave('A').scores).toMatchObject({ A: 1, B: 1 });
});

test('below three it pauses until someone sits down', () => {
  const table = new ImagineTable().leave('C');
  table.turns('B');
  expect(table.wait(9e6).open.phase).toBe('paused');
  expect(table.join('D').turns('A', 'A')).toBe('BD');
});

test.each([
  ['stop', 'finished', ['A', 'B']],
  ['shelve', 'shelved', []],
])('those left may %s it', (motion, status, winners) => {
  const table = new ImagineTable().leave('C');
  table.turns('B');
  table.vote('AB', motion);
  expect([table.summary.status, table.open.result.winners]).toEqual([status, winners]);
});

test('no turn is used up while nobody is there', () => {
  const table = new ImagineTable();
  for (const seat of 'ABC') table.set(seat, { online: false });
  expect(table.wait(9e8).open).toMatchObject({ number: 1, turns: [] });
  for (const seat of 'CBA') table.set(seat, { away: true });
  expect(table.wait(9e8).open).toMatchObject({ phase: 'paused', lap: 1 });
});

test('a latecomer who is still waiting is no player of a game that the table stops', () => {
  const table = new ImagineTable().perform().join('D').vote('ABC', 'stop');
  expect([table.summary.status, Object.keys(table.scores)]).toEqual(['finished', ['A', 'B', 'C']]);
});
