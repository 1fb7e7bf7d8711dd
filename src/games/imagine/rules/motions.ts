import type { Context } from '../../../engine/game.ts';
import type { Seat, SeatId, Table, Viewer } from '../../../engine/table.ts';
import type { Motion, Refusal } from '../public/commands.ts';
import type { MotionView } from '../public/view.ts';
import { beginTieBreak, conclude, finish, stopEarly } from './ending.ts';
import { advance, beginMakeUp } from './laps.ts';
import { guessers, idsOf, missing, present } from './seats.ts';
import type { Play, State } from './state.ts';
import { endTurn, isUnderWay } from './turn.ts';

interface Ballot {
  readonly motion: Motion;
  readonly voters: readonly Seat[];
  readonly by: readonly SeatId[];
  readonly needed: number;
}

const RIVAL: Partial<Record<Motion, Motion>> = { share: 'again', again: 'share' };

/** The motions that are open now, with who votes and how many carry each. */
function ballots(state: State, table: Table): Ballot[] {
  const everyone = present(state, table);
  const ballot = (motion: Motion, voters: readonly Seat[], needed: number): Ballot => ({
    motion,
    voters,
    needed: Math.max(1, needed),
    by: idsOf(voters).filter((id) => state.votes.some((vote) => vote.motion === motion && vote.seat === id)),
  });
  const unanimous = (motion: Motion): Ballot => ballot(motion, everyone, everyone.length);
  const majority = (motion: Motion, seats: readonly Seat[]): Ballot => {
    const online = seats.filter((seat) => seat.online);
    return ballot(motion, online, Math.floor(online.length / 2) + 1);
  };

  if (state.phase === 'over') return [];
  const open = [unanimous('stop')];
  if (state.phase === 'paused') open.push(unanimous('shelve'));
  if (state.phase === 'question' && state.round === 'tie-break') {
    const again = majority('again', everyone);
    // An even split shares the win.
    open.push(ballot('share', again.voters, again.voters.length - again.needed + 1), again);
  } else if (state.phase === 'question') open.push(unanimous('end'), ballot('make-up', everyone, 1));
  const { turn } = state;
  if (turn && isUnderWay(turn)) open.push(majority('foul', guessers(state, turn, table)));
  if (turn && missing(state, turn, table) === 'presenter') open.push(majority('void', everyone));
  return open;
}

export function motionViews(state: State, viewer: Viewer, table: Table): MotionView[] {
  return ballots(state, table).map(({ motion, voters, by, needed }) => ({
    motion,
    by,
    needed,
    mayVote: voters.some((seat) => seat.id === viewer.seat),
    mayShowHands: viewer.host && voters.some((seat) => seat.phoneless),
  }));
}

export function vote(play: Play, viewer: Viewer, motion: Motion, agree: boolean, table: Table): Refusal | null {
  const { seat } = viewer;
  const open = motionViews(play.state, viewer, table).find((view) => view.motion === motion);
  if (seat === null || !open?.mayVote) return 'not-now';
  const rival = RIVAL[motion];
  if (agree && rival) play.add({ type: 'voted', motion: rival, seat, agree: false });
  // One "no" sinks a motion that needs everyone.
  if (!agree && (motion === 'stop' || motion === 'shelve')) play.add({ type: 'motion-dropped', motion });
  else play.add({ type: 'voted', motion, seat, agree });
  return null;
}

export function carriedMotion(state: State, table: Table): Motion | undefined {
  return ballots(state, table).find(({ by, needed }) => by.length >= needed)?.motion;
}

/** Silence never ends a game early; after a level tie-break, those who did answer decide. */
export function unansweredQuestion({ round, votes }: State): Motion {
  if (round !== 'tie-break') return 'make-up';
  const count = (motion: Motion): number => votes.filter((cast) => cast.motion === motion).length;
  return count('again') > count('share') ? 'again' : 'share';
}

export function carry(play: Play, motion: Motion, context: Context): void {
  const { turn, tied } = play.state;
  if (turn) endTurn(play, turn, motion === 'foul' ? 'foul' : 'voided', context);
  if (motion === 'foul' || motion === 'void') return;

  if (motion === 'stop') stopEarly(play);
  else if (motion === 'shelve') finish(play, 'shelved', []);
  else if (motion === 'share') finish(play, 'tie-break', tied);
  else if (motion === 'again') beginTieBreak(play, tied, context);
  else if (motion === 'end') conclude(play, context);
  else beginMakeUp(play, context.table);
  advance(play, context);
}
