// The commands that move the story.
import type { RelayCommand } from '../../public/relay.ts';
import type { Passage, Question } from '../../public/story.ts';
import { cutIn, endTurn, isTwistOf, withdraw } from './fan.ts';
import { declareFinale, endStory, layEnding } from './goals.ts';
import {
  challengeable,
  owedDiscards,
  retractable,
  twistsOf,
  whyHeld,
  whyNotAct,
  whyNotClaim,
  whyNotFinale,
  whyNotMoveOn,
  whyNotPass,
  whyNotPlay,
  whyNotPropose,
  whyNotSpeak,
  whyNotTwist,
} from './guards.ts';
import type { Play, Refusal } from './mode.ts';
import { choiceOf, type Teller, type Turn, toldBefore } from './tale.ts';
import { castVote, openVote, undecided } from './votes.ts';

export type Command<Type extends RelayCommand['type']> = Extract<RelayCommand, { type: Type }>;

export function closeStory(play: Play, { seat, passage }: Turn, text: string | null): void {
  play.add({ type: 'passage-closed', status: 'told', text });
  if (play.state.wrappingUp) endStory(play, 'finished', seat);
  else openVote(play, { about: 'ending', seat, passage });
}

export function passFan(play: Play, teller: Teller, turn: Turn, text: string, question?: Question): Refusal {
  const refusal = whyNotPass(play.state, teller, play.mode);
  if (refusal) return refusal;
  if (turn.kind === 'closing') {
    closeStory(play, turn, text);
  } else if (turn.kind === 'climax') {
    play.add({ type: 'passage-closed', status: 'told', text });
    layEnding(play, teller);
  } else {
    endTurn(play, turn, text, question);
  }
  return null;
}

export function playCard(play: Play, teller: Teller, id: string): Refusal {
  const card = teller.hand.find((held) => held.id === id);
  const refusal = whyNotPlay(play.state, teller, play.mode);
  if (refusal || !card) return refusal ?? 'no-such-card';
  play.add({ type: 'played', card, undoable: true });
  return null;
}

export function takeBack(play: Play, teller: Teller, turn: Turn): Refusal {
  const passage = play.state.passages[turn.passage];
  const card = passage && retractable(passage).find(({ id }) => id === turn.undoable.at(-1));
  const refusal = whyNotSpeak(play.state, teller);
  if (refusal || !card) return refusal ?? 'cannot-take-back';
  if (isTwistOf(passage, card)) withdraw(play, passage);
  else play.add({ type: 'taken-back', passage: passage.id, cards: [card] });
  return null;
}

export function moveOn(play: Play, teller: Teller, turn: Turn, host: boolean): Refusal {
  const refusal = whyNotMoveOn(play.state, teller, host, play.mode);
  if (!refusal) endTurn(play, turn, null);
  return refusal;
}

export function twist(play: Play, teller: Teller, turn: Turn, id: string): Refusal {
  const card = teller.hand.find((held) => held.id === id);
  const refusal = whyNotTwist(play.state, teller, play.mode);
  if (refusal || !card) return refusal ?? 'no-such-card';
  if (!twistsOf(play.state, teller).includes(card)) return 'not-a-twist';
  if (card.kind !== 'twist') play.add({ type: 'twisted-loosely', seat: teller.seat });
  cutIn(play, turn, teller.seat, card);
  return null;
}

export function finale(play: Play, teller: Teller): Refusal {
  const refusal = whyNotFinale(play.state, teller, play.mode);
  if (!refusal) declareFinale(play, teller.hand);
  return refusal;
}

export function discardExcess(play: Play, teller: Teller, ids: readonly string[]): Refusal {
  const cards = teller.hand.filter(({ id }) => ids.includes(id));
  const right = cards.length > 0 && cards.length === ids.length && cards.length === owedDiscards(teller);
  const refusal = whyNotAct(play.state, teller) ?? (right ? null : 'wrong-discard');
  if (!refusal) play.add({ type: 'discarded', seat: teller.seat, cards });
  return refusal;
}

export function claim(play: Play, teller: Teller, command: Command<'claim'>): Refusal {
  const { state } = play;
  const { seat, maxim } = teller;
  const refusal = whyNotClaim(state, teller, play.mode);
  if (refusal || !maxim) return refusal;
  const passage = state.passages.length;
  const latest = toldBefore(state, command.passage === null ? passage : command.passage + 1);
  // Somebody else's private draft is not what met a maxim, unless the opening card on it is all there is.
  const unheard = command.passage === null && play.mode.patient && latest?.status === 'open' && latest.seat !== seat;
  const about = (unheard && toldBefore(state, latest.id)) || latest;
  if (!about || about.id !== (command.passage ?? about.id)) return 'no-such-passage';
  const quests = [...new Set(command.quests)].sort((a, b) => a - b);
  if (quests.some((quest) => maxim.quests?.[quest] === undefined)) return 'no-such-quest';
  play.add({ type: 'maxim-claimed', seat, card: maxim, about: about.id, quests });
  openVote(play, { about: 'maxim', seat, passage });
  return null;
}

export function keep(play: Play, teller: Teller, id: string): Refusal {
  const card = choiceOf(teller).find((offered) => offered.id === id);
  const refusal = whyNotAct(play.state, teller);
  if (refusal || !card) return refusal ?? 'no-such-card';
  play.add({ type: 'kept', seat: teller.seat, card });
  return null;
}

export function challenge(play: Play, teller: Teller, { id, seat }: Passage): Refusal {
  const { state } = play;
  if (!challengeable(state, teller, play.mode).includes(id)) return whyHeld(state, teller) ?? 'cannot-challenge';
  play.add({ type: 'challenged', passage: id });
  openVote(play, { about: 'passage', seat, passage: id }, teller.seat);
  return null;
}

export function amend(play: Play, teller: Teller, passage: Passage, command: Command<'amend'>): Refusal {
  if (play.state.amending !== passage.id) return 'too-late';
  if (passage.seat !== teller.seat) return 'not-your-passage';
  const card = retractable(passage).find(({ id }) => id === command.card);
  if (command.card !== null && !card) return 'no-such-card';
  play.add({ type: 'amended' });
  if (card && (passage.cards.length === 1 || isTwistOf(passage, card))) withdraw(play, passage);
  else if (card) play.add({ type: 'taken-back', passage: passage.id, cards: [card] });
  play.add({ type: 'written', passage: passage.id, text: command.text });
  return null;
}

export function propose(play: Play, teller: Teller, { proposal }: Command<'propose'>): Refusal {
  const refusal = whyNotPropose(play.state, teller, proposal, play.mode);
  if (!refusal) openVote(play, { about: proposal, seat: teller.seat, passage: null });
  return refusal;
}

export function vote(play: Play, { seat }: Teller, command: Command<'vote'>): Refusal {
  const open = play.state.votes.find(({ id }) => id === command.vote);
  if (!open) return 'too-late';
  if (!undecided(play.state, open).includes(seat)) return 'not-a-voter';
  castVote(play, open, seat, command.agree);
  return null;
}
