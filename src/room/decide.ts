import type { Deck, DeckLanguage } from '../engine/cards.ts';
import { accept } from '../engine/decision.ts';
import { baseDeck } from './catalog.ts';
import { Draft, type Outcome, type RoomContext } from './draft.ts';
import type { RoomEvent } from './events.ts';
import { chooseDecks, lobbyView, withGame } from './lobby.ts';
import { propose } from './measures.ts';
import type { Measure, RoomCommand } from './public.ts';
import { rightsOf } from './rights.ts';
import { addPhoneless, claim, join, openScreen, presence, reseat, vacate } from './seating.ts';
import {
  actsFor,
  EMPTY_ROOM,
  isPlaying,
  type Member,
  memberAt,
  memberOf,
  type Person,
  type RoomState,
} from './state.ts';

/** What the server has fetched for a command, since deciding does no I/O. */
export interface Supplies {
  readonly decks: readonly Deck[];
  readonly seen: ReadonlySet<string>;
  readonly earlier: readonly unknown[];
}

export const NO_SUPPLIES: Supplies = { decks: [], seen: new Set(), earlier: [] };

export type RoomInput =
  | { readonly type: 'command'; readonly person: Person; readonly command: RoomCommand; readonly supplies: Supplies }
  | { readonly type: 'screen'; readonly person: Person }
  /** Undefined means "no news of this person". */
  | { readonly type: 'presence'; isOnline(person: Person): boolean | undefined }
  | { readonly type: 'deadline' }
  | { readonly type: 'game-deleted'; readonly game: string };

export interface Opening {
  readonly code: string;
  readonly person: Person;
  readonly name: string;
  readonly language: DeckLanguage;
  readonly game: string;
  readonly options: unknown;
  readonly series: string | null;
}

type Command<Type> = Extract<RoomCommand, { type: Type }>;
type HostCommand = Command<
  'answer-claim' | 'move-seat' | 'hand-over' | 'lock' | 'choose-game' | 'choose-decks' | 'start' | 'to-lobby'
>;

export function openRoom(opening: Opening, context: RoomContext): Outcome {
  const { code, person, name, language, game, options, series } = opening;
  const lobby = withGame(context.catalog, { ...EMPTY_ROOM.lobby, language }, game, options);
  if ('refused' in lobby) return lobby;
  const draft = new Draft(EMPTY_ROOM, context).change(accept({ type: 'opened', code, lobby: { ...lobby, series } }));
  return draft.change(join(draft.room, person, name, false)).done();
}

export function deadlineOf({ match }: RoomState): number | null {
  return match ? match.rules.deadline(match.state) : null;
}

/** The series that a start would continue. */
export function seriesOf(room: RoomState, command: Command<'start'>): string | null {
  return command.sequel && room.match ? room.match.series : room.lobby.series;
}

export function decide(room: RoomState, input: RoomInput, context: RoomContext): Outcome {
  const draft = new Draft(room, context);
  switch (input.type) {
    case 'command':
      return command(draft, input.person, input.command, input.supplies, context).done();
    case 'screen':
      return draft.change(openScreen(room, input.person)).done();
    case 'presence':
      return draft.change({ events: presence(room, input.isOnline) }).done();
    case 'deadline':
      // Another node may have fired it first.
      return ((deadlineOf(room) ?? Infinity) <= context.now ? draft.tell({ type: 'deadline' }) : draft).done();
    case 'game-deleted':
      return draft.change({ events: room.match?.id === input.game ? [{ type: 'game-closed' }] : [] }).done();
  }
}

function command(draft: Draft, person: Person, sent: RoomCommand, supplies: Supplies, context: RoomContext): Draft {
  const { room } = draft;
  if (sent.type === 'join') return draft.change(join(room, person, sent.name, sent.watching));
  if (sent.type === 'claim') return draft.change(claim(room, person, sent.seat, context.newId()));

  const me = memberOf(room, person);
  if (!me) return draft.refuse('not-a-member');
  const { isHost, hasVoice, manages } = rightsOf(room, me);
  const target = 'seat' in sent ? memberAt(room, sent.seat) : me;
  if (!target) return draft.refuse('no-such-seat');

  switch (sent.type) {
    case 'leave':
      return draft.change({ events: vacate(room, me.id, 'left') });
    case 'add-seat':
      return hasVoice ? draft.change(addPhoneless(room, sent.name)) : draft.refuse('not-the-host');
    case 'watch':
      return manages(target) ? draft.change(reseat(room, target, sent.watching)) : draft.refuse('not-the-host');
    case 'return':
      if (!manages(target)) return draft.refuse('not-the-host');
      return draft.change(accept({ type: 'marked-away', seat: target.id, away: false }));
    case 'measure':
      return measure(draft, me, sent.measure, target);
    case 'say': {
      if (room.match?.rules.silenced?.(room.match.state, me.id)) return draft.refuse('silenced');
      const line = { n: (room.chat.at(-1)?.n ?? 0) + 1, seat: me.id, name: me.name, text: sent.text };
      return draft.change(accept({ type: 'said', line }));
    }
    case 'play': {
      if (room.match?.id !== sent.game) return draft.refuse('game-is-over');
      if (!actsFor(room, me, target)) return draft.refuse('not-your-seat');
      const parsed = room.match.rules.command.safeParse(sent.command);
      if (!parsed.success) return draft.refuse('bad-request');
      return draft.tell({ type: 'command', seat: sent.seat, host: isHost, command: parsed.data });
    }
    default:
      return isHost ? hostCommand(draft, sent, target, supplies, context) : draft.refuse('not-the-host');
  }
}

function measure(draft: Draft, by: Member, wanted: Measure, target: Member): Draft {
  const { carried, events } = propose(draft.room, by, wanted, target);
  draft.change({ events });
  if (!carried) return draft;
  switch (wanted) {
    case 'away':
      return draft.change(accept({ type: 'marked-away', seat: target.id, away: true }));
    case 'move-on':
      return draft.tell({ type: 'skip', seat: target.id });
    case 'remove':
      return draft.change({ events: vacate(draft.room, target.id, 'removed') });
  }
}

function hostCommand(draft: Draft, sent: HostCommand, target: Member, supplies: Supplies, context: RoomContext): Draft {
  const { room } = draft;
  const record = (event: RoomEvent): Draft => draft.change(accept(event));
  if (sent.type === 'lock') return record({ type: 'locked', locked: sent.locked });
  if (sent.type === 'hand-over') {
    return target.person ? record({ type: 'became-host', seat: target.id }) : draft.refuse('no-such-seat');
  }
  if (sent.type === 'answer-claim') {
    const asked = room.claims.find(({ id }) => id === sent.claim);
    return asked ? record({ type: sent.grant ? 'claim-granted' : 'claim-denied', claim: asked }) : draft;
  }

  if (isPlaying(room)) return draft.refuse('game-under-way');
  if ('after' in sent && sent.after !== (room.match?.id ?? null)) return draft.refuse('game-is-over');
  switch (sent.type) {
    case 'move-seat':
      return record({ type: 'moved', seat: target.id, to: sent.to });
    case 'choose-game': {
      const lobby = withGame(context.catalog, room.lobby, sent.game, sent.options);
      return 'refused' in lobby ? draft.refuse(lobby.refused) : record({ type: 'lobby-changed', lobby });
    }
    case 'choose-decks':
      return draft.change(chooseDecks(context.catalog, room.lobby, sent.language, supplies.decks));
    case 'to-lobby':
      return record({ type: 'game-closed' });
    case 'start':
      return start(draft, seriesOf(room, sent), supplies, context);
  }
}

function start(draft: Draft, series: string | null, supplies: Supplies, context: RoomContext): Draft {
  const { game, options, language, blocker } = lobbyView(context.catalog, draft.room);
  if (blocker) return draft.refuse(blocker);
  const { box, rules } = context.catalog.stored(game);
  draft.change(accept({ type: 'game-started', id: context.newId(), game, series: series ?? context.newId() }));
  return draft.play(rules.start({ ...supplies, options, base: baseDeck(box, language) }, draft.gameContext));
}
