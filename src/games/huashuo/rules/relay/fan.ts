// How turns begin and end.
import type { SeatId } from '../../../../engine/table.ts';
import type { HandCard, StoryCard } from '../../public/cards.ts';
import { HAND_LIMIT } from '../../public/limits.ts';
import type { Passage, Question } from '../../public/story.ts';
import { retractable } from './guards.ts';
import type { Play } from './mode.ts';
import { isFullTurn, type Turn, tellerAt } from './tale.ts';

type TurnStart = Pick<Turn, 'seat' | 'kind'> & Partial<Turn>;

export function openTurn(play: Play, start: TurnStart, cards: readonly StoryCard[] = [], about?: number): void {
  const passage = play.state.passages.length;
  const turn = { first: passage, played: 0, refilled: false, ...start, passage, undoable: [] };
  play.add({ type: 'passage-opened', turn, cards, about });
}

function resume(play: Play, turn: Turn): void {
  openTurn(play, { ...turn, kind: turn.kind === 'twist' ? 'turn' : turn.kind });
}

export function drawCards(play: Play, seat: SeatId, count: number): void {
  if (count <= 0 || !tellerAt(play.state, seat)) return;
  const draw = play.mode.draw(play.state, seat, count, play.random);
  if (draw.cards.length > 0) play.add({ type: 'drew', seat, draw });
}

/** Draws what a finished or interrupted turn has earned. */
export function refill(play: Play, turn: Turn): void {
  const { seat, kind } = turn;
  const teller = tellerAt(play.state, seat);
  if (!teller) return;
  if (kind === 'answer' || kind === 'aside') drawCards(play, seat, turn.played);
  if (!isFullTurn(turn) && kind !== 'climax') return;
  if (!turn.refilled) drawCards(play, seat, play.mode.refill(play.state, turn, teller));
  const excess = (tellerAt(play.state, seat)?.hand.length ?? 0) - HAND_LIMIT;
  if (excess > 0) play.add({ type: 'over-limit', seat, excess });
}

/** Ends the turn and hands the fan on. `text` is null when somebody else ends it. */
export function endTurn(play: Play, turn: Turn, text: string | null, question?: Question): void {
  play.add({ type: 'passage-closed', status: 'told', text });
  refill(play, turn);
  if (turn.resumes) resume(play, turn.resumes);
  else play.mode.handOn(play, turn, question);
}

/** Closes the open passage over its teller's head. A draft that nobody has seen stays their own. */
export function stopShort(play: Play, status: 'told' | 'cut'): void {
  if (play.mode.patient) play.add({ type: 'passage-closed', status: 'told', text: '' });
  else play.add({ type: 'passage-closed', status, text: null });
}

/** A twist is its player's turn. Before the action phase it is only an aside, so that everyone still gets to answer. */
export function cutIn(play: Play, victim: Turn, seat: SeatId, card: HandCard): void {
  const early = victim.kind === 'opening' || victim.kind === 'answer';
  const resumes = early ? victim : victim.resumes;
  play.add({ type: 'passage-closed', status: 'cut', text: null });
  if (!early) refill(play, victim);
  openTurn(play, resumes ? { seat, kind: 'aside', resumes } : { seat, kind: 'twist' }, [], victim.passage);
  play.add({ type: 'played', card, undoable: true });
}

export function isTwistOf(passage: Passage, card: HandCard): boolean {
  return passage.about !== undefined && passage.cards[0]?.id === card.id;
}

/** Strikes a passage out and returns its cards. If it was a twist, the fan goes back to whoever was cut off. */
export function withdraw(play: Play, passage: Passage): void {
  play.add({ type: 'taken-back', passage: passage.id, cards: retractable(passage) });
  const { turn, passages } = play.state;
  const open = turn?.passage === passage.id;
  const cut = passage.about === undefined ? undefined : passages[passage.about];
  const victim = passage.kind === 'twist' ? cut : undefined;
  if (turn && (open || victim)) stopShort(play, 'cut');
  play.add({ type: 'struck', passage: passage.id });
  if (victim) {
    if (turn && !open && turn.played > 0) refill(play, turn);
    openTurn(play, { seat: victim.seat, kind: 'turn', refilled: true });
  } else if (open && cut?.kind === 'aside') {
    openTurn(play, { seat: cut.seat, kind: 'aside', resumes: turn.resumes });
  } else if (open) {
    resume(play, turn.resumes ?? turn);
  }
}
