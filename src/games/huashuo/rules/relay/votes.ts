import type { SeatId } from '../../../../engine/table.ts';
import { ENDING_WINDOW_MS, MAXIM_WINDOW_MS, VOTE_MS } from '../../public/limits.ts';
import { endStory, judgeMaxim, rejectEnding } from './goals.ts';
import type { Play } from './mode.ts';
import { isHere, othersFrom, type Tale, type Vote } from './tale.ts';

/** Objections that overturn, with one, two, three or four voters besides the player concerned. */
const OBJECTIONS_NEEDED: Record<Vote['about'], readonly number[]> = {
  maxim: [1, 2, 3, 3],
  passage: [1, 2, 3, 3],
  ending: [1, 2, 2, 3],
  'wrap-up': [1, 1, 1, 1],
  shelve: [1, 1, 1, 1],
};

type Motion = Pick<Vote, 'about' | 'seat' | 'passage'> & Partial<Pick<Vote, 'id'>>;

/**
 * With no `objector` a maxim or an ending only gets a short window in which someone may become one. Null opens the
 * full vote with no objection counted yet.
 */
export function openVote(play: Play, { about, seat, passage, id }: Motion, objector?: SeatId | null): void {
  const { state, now, mode } = play;
  const voters = othersFrom(state, seat).map((teller) => teller.seat);
  const contested = objector !== undefined || passage === null;
  const window = about === 'maxim' ? MAXIM_WINDOW_MS : ENDING_WINDOW_MS;
  const vote: Vote = {
    id: id ?? state.votesHeld,
    about,
    seat,
    passage,
    contested,
    voters,
    agreed: [],
    objected: objector ? [objector] : [],
    needed: OBJECTIONS_NEEDED[about][voters.length - 1] ?? 1,
    openedAt: mode.patient ? null : now,
    closesAt: mode.patient ? null : now + (contested ? VOTE_MS : window),
    holds: passage !== null && !(mode.patient && about === 'maxim'),
  };
  play.add({ type: 'vote-opened', vote });
}

export function castVote(play: Play, vote: Vote, seat: SeatId, agree: boolean): void {
  if (agree || vote.contested) play.add({ type: 'voted', vote: vote.id, seat, agree });
  else openVote(play, vote, seat);
}

/** Voters who are here and have not spoken. */
export function undecided(tale: Tale, { voters, agreed, objected }: Vote): SeatId[] {
  return voters.filter((seat) => isHere(tale, seat) && !agreed.includes(seat) && !objected.includes(seat));
}

export function closeVote(play: Play, vote: Vote, stands: boolean): void {
  play.add({ type: 'vote-closed', vote: vote.id, stands });
  const passage = vote.passage === null ? undefined : play.state.passages[vote.passage];
  if (vote.about === 'shelve' && stands) endStory(play, 'shelved', null);
  if (vote.about === 'wrap-up' && stands) play.add({ type: 'wrap-up-agreed' });
  if (!passage) return;
  if (vote.about === 'maxim') judgeMaxim(play, passage, stands);
  if (vote.about === 'passage' && !stands) play.add({ type: 'amend-ordered', passage: passage.id });
  if (vote.about === 'ending' && stands) endStory(play, 'finished', vote.seat);
  if (vote.about === 'ending' && !stands) rejectEnding(play, passage);
}

/** Whether it stands, or null while that is still open. */
function outcomeOf({ state, now, table }: Play, vote: Vote): boolean | null {
  if (vote.objected.length >= vote.needed) return false;
  const waiting = undecided(state, vote);
  const possible = vote.objected.length + waiting.length;
  if (possible < (vote.contested ? vote.needed : 1)) return true;
  if (vote.closesAt === null || now < vote.closesAt) return null;
  // Silence lets a move stand, but it does not stop a story over the heads of people who are still in the room.
  return vote.passage !== null || !table.seats.some((seat) => seat.online && waiting.includes(seat.id));
}

export function closeDecidedVote(play: Play): void {
  const vote = play.state.votes.find((open) => outcomeOf(play, open) !== null);
  if (vote) closeVote(play, vote, outcomeOf(play, vote) === true);
}

export function voteDeadline({ votes }: Tale): number | null {
  const times = votes.flatMap((vote) => vote.closesAt ?? []);
  return times.length === 0 ? null : Math.min(...times);
}
