// What one more move of 话说！ costs after a short and a long story: deciding it, then a view and a patch for each seat.
import { seeded } from '../src/engine/random.ts';
import { replay } from '../src/engine/replay.ts';
import type { Seat } from '../src/engine/table.ts';
import { DECKS } from '../src/games/huashuo/decks/index.ts';
import type { StandardCommand, StandardView } from '../src/games/huashuo/public/standard.ts';
import { standard } from '../src/games/huashuo/rules/standard/game.ts';
import type { Standard } from '../src/games/huashuo/rules/standard/state.ts';
import { diff } from '../src/protocol/patch.ts';

const LENGTHS = [40, 400];
const SAMPLES = 2001;

const seats: Seat[] = [...'ABCD'].map((id) => ({ id, name: id, away: false, online: true, phoneless: false }));
const context = { now: 0, random: seeded(1), table: { seats } };

function after(state: Standard, seat: string | null | undefined, command: StandardCommand): Standard {
  const decision = standard.decide(state, { type: 'command', seat: seat ?? '', host: false, command }, context);
  if ('refused' in decision) throw new Error(decision.refused);
  return replay(standard, state, decision.events);
}

function pass(state: Standard): Standard {
  return after(state, state.turn?.seat, { type: 'pass', turn: state.turn?.passage ?? 0, text: '字'.repeat(70) });
}

function viewsOf(state: Standard): StandardView[] {
  return seats.map(({ id }) => standard.view(state, { seat: id, host: false }, context.table));
}

function storyOf(length: number): Standard {
  const [base] = DECKS;
  if (!base) throw new Error('no deck');
  const options = standard.options.parse({ questions: false, refill: 'to-five' });
  const dealt = standard.start({ options, decks: DECKS, base, seen: new Set(), earlier: [] }, context);
  let state = replay(standard, standard.initial, 'events' in dealt ? dealt.events : []);
  state = pass(after(state, state.opener, { type: 'open', card: null }));
  while (state.passages.length < length) {
    const { seat, passage = 0 } = state.turn ?? {};
    const card = state.tellers.find((teller) => teller.seat === seat)?.hand[0];
    // A card in every other passage, so that the decks last.
    if (card && passage % 2 === 1) state = after(state, seat, { type: 'play', turn: passage, card: card.id });
    state = pass(state);
  }
  return state;
}

const stories = LENGTHS.map(storyOf).map((state) => ({
  state,
  before: viewsOf(state),
  times: [] as number[],
  bytes: 0,
}));
for (let sample = 0; sample < SAMPLES; sample++) {
  for (const story of stories) {
    const start = performance.now();
    const next = pass(story.state);
    standard.summary(next);
    const patches = viewsOf(next).map((view, seat) => JSON.stringify(diff(story.before[seat], view)));
    story.times.push(performance.now() - start);
    story.bytes = Buffer.byteLength(patches.join(''));
  }
}
console.table(
  stories.map(({ state, times, bytes }) => ({
    passages: state.passages.length,
    'median µs': Math.round(1000 * (times.sort((a, b) => a - b)[SAMPLES >> 1] ?? 0)),
    bytes,
  })),
);
