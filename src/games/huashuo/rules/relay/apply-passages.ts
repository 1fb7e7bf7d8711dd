import type { Card } from '../../../../engine/cards.ts';
import type { Passage } from '../../public/story.ts';
import { without } from '../parts/piles.ts';
import { withTeller } from './apply-tellers.ts';
import type { PassageEvent } from './events.ts';
import type { Tale, Turn } from './tale.ts';

/** Every other passage keeps its identity, which is what keeps a move cheap in a long story. */
export function withPassage<T extends Tale>(tale: T, id: number, change: (passage: Passage) => Partial<Passage>): T {
  const passage = tale.passages[id];
  return passage ? { ...tale, passages: tale.passages.with(id, { ...passage, ...change(passage) }) } : tale;
}

export function withTurn<T extends Tale>(
  tale: T,
  turn: Partial<Turn>,
  passage: (open: Passage) => Partial<Passage>,
): T {
  return tale.turn ? withPassage({ ...tale, turn: { ...tale.turn, ...turn } }, tale.turn.passage, passage) : tale;
}

export function showing<T extends Tale>(tale: T, cards: readonly Card[]): T {
  const fresh = cards.map(({ id }) => id).filter((id) => !tale.seen.includes(id));
  return fresh.length === 0 ? tale : { ...tale, seen: [...tale.seen, ...fresh] };
}

function withNewPassage<T extends Tale>(
  tale: T,
  head: Omit<Passage, 'id' | 'status' | 'text' | 'cheers' | 'notes'>,
): T {
  const passage: Passage = { id: tale.passages.length, ...head, status: 'open', text: '', cheers: [], notes: [] };
  return showing({ ...tale, passages: [...tale.passages, passage] }, head.cards);
}

function withText<T extends Tale>(tale: T, id: number, text: string | null): T {
  const unsaved = tale.unsaved.filter((other) => other !== id);
  if (text === null) return { ...tale, unsaved: [...unsaved, id] };
  return withPassage({ ...tale, unsaved }, id, () => ({ text }));
}

/** Cards taken back no longer count for the turn that played them, even while it waits to be resumed. */
function unplayed(turn: Turn, passage: Passage, cards: readonly Card[]): Turn {
  if (turn.seat !== passage.seat || turn.first > passage.id) {
    return turn.resumes ? { ...turn, resumes: unplayed(turn.resumes, passage, cards) } : turn;
  }
  const undoable = turn.undoable.filter((id) => !cards.some((card) => card.id === id));
  return { ...turn, undoable, played: turn.played - cards.length };
}

/** Undefined for an event that does not touch the story. */
export function applyToPassages<T extends Tale>(tale: T, event: PassageEvent): T | undefined {
  const { turn } = tale;
  switch (event.type) {
    case 'passage-opened': {
      const { seat, kind, question, first, passage, refilled } = event.turn;
      const cameRound = kind === 'turn' && first === passage && !refilled;
      const loosed = cameRound ? tale.loosed.filter((other) => other !== seat) : tale.loosed;
      const head = { seat, kind, cards: event.cards, ...(question && { question }) };
      const about = event.about === undefined ? {} : { about: event.about };
      return withNewPassage({ ...tale, turn: event.turn, loosed }, { ...head, ...about });
    }
    case 'played': {
      if (!turn) return tale;
      const { card } = event;
      const tellers = tale.tellers.map((teller) => ({ ...teller, hand: without(teller.hand, [card]) }));
      const change = { played: turn.played + 1, undoable: event.undoable ? [...turn.undoable, card.id] : [] };
      return withTurn(showing({ ...tale, tellers }, [card]), change, ({ cards }) => ({ cards: [...cards, card] }));
    }
    case 'skill-marked': {
      const played = (turn?.played ?? 0) + Number(event.countsAsPlay);
      return withTurn(tale, { played, undoable: [] }, () => ({ skill: event.mark }));
    }
    case 'taken-back': {
      const passage = tale.passages[event.passage];
      if (!passage) return tale;
      const returned = withTeller(tale, passage.seat, ({ hand }) => ({ hand: [...hand, ...event.cards] }));
      const lifted = withPassage(returned, passage.id, ({ cards }) => ({ cards: without(cards, event.cards) }));
      return { ...lifted, turn: turn && unplayed(turn, passage, event.cards) };
    }
    case 'finale-declared':
      return withTurn(tale, { kind: 'climax', undoable: [] }, () => ({ kind: 'climax' }));
    case 'passage-closed': {
      if (!turn) return tale;
      const closed = withPassage({ ...tale, turn: null, last: turn }, turn.passage, () => ({ status: event.status }));
      return withText(closed, turn.passage, event.text);
    }
    case 'paused':
      return withText(tale, event.passage, null);
    case 'written':
      return withText(tale, event.passage, event.text);
    case 'struck':
      return withPassage(tale, event.passage, () => ({ status: 'struck' }));
    case 'maxim-claimed': {
      const { seat, card, about, quests } = event;
      const claimed = withTeller(tale, seat, () => ({ maximStatus: 'claimed' }));
      return withNewPassage(claimed, { seat, kind: 'maxim', cards: [card], about, quests });
    }
    case 'maxim-judged': {
      const judged = withPassage(tale, event.passage, () => ({ status: event.met ? 'told' : 'struck' }));
      const seat = tale.passages[event.passage]?.seat ?? '';
      return withTeller(judged, seat, () => ({ maximStatus: event.met ? 'met' : 'refused' }));
    }
    case 'challenged':
      return withPassage(tale, event.passage, () => ({ challenged: true }));
    case 'cheered':
      return withPassage(tale, event.passage, ({ cheers }) => ({ cheers: [...cheers, event.seat] }));
    case 'noted': {
      const { seat, text } = event;
      return withPassage(tale, event.passage, ({ notes }) => ({
        notes: [...notes.filter((note) => note.seat !== seat), ...(text ? [{ seat, text }] : [])],
      }));
    }
    default:
      return undefined;
  }
}
