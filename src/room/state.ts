import type { DeckLanguage } from '../engine/cards.ts';
import type { Game } from '../engine/game.ts';
import type { SeatId, Table } from '../engine/table.ts';
import type { ChatLine, DeckRef, Petition } from './public.ts';

/** The hash of a person's secret token. It never leaves the server. */
export type Person = string;

/** A seat or a spectator's place. */
export interface Member {
  readonly id: SeatId;
  readonly name: string;
  readonly tint: number;
  /** Null for a phoneless seat, which any member's device may act for. */
  readonly person: Person | null;
  readonly watching: boolean;
  readonly away: boolean;
  readonly online: boolean;
}

export interface Claim {
  readonly id: string;
  readonly person: Person;
  readonly seat: SeatId;
}

export interface Lobby {
  readonly game: string;
  readonly options: unknown;
  readonly language: DeckLanguage;
  readonly decks: readonly DeckRef[];
  readonly series: string | null;
}

/** The game on the table. */
export interface Match {
  readonly id: string;
  readonly series: string;
  readonly rules: Game;
  readonly state: unknown;
  /** The latest take to have had the floor. */
  readonly take: number | null;
}

export interface RoomState {
  readonly code: string;
  /** Holds the role by right; see `hostOf` for who exercises it. */
  readonly host: SeatId | null;
  readonly locked: boolean;
  /** In clockwise order. */
  readonly members: readonly Member[];
  /** How many places have ever been given out, so that no seat id is used twice. */
  readonly admitted: number;
  readonly removed: readonly Person[];
  readonly screens: readonly Person[];
  readonly claims: readonly Claim[];
  readonly petitions: readonly Petition[];
  readonly chat: readonly ChatLine[];
  readonly lobby: Lobby;
  readonly match: Match | null;
}

export const EMPTY_ROOM: RoomState = {
  code: '',
  host: null,
  locked: false,
  members: [],
  admitted: 0,
  removed: [],
  screens: [],
  claims: [],
  petitions: [],
  chat: [],
  lobby: { game: '', options: {}, language: 'zh-Hans', decks: [], series: null },
  match: null,
};

export function memberOf(room: RoomState, person: Person): Member | undefined {
  return room.members.find((member) => member.person === person);
}

export function memberAt(room: RoomState, seat: SeatId | null): Member | undefined {
  return room.members.find((member) => member.id === seat);
}

export function seatsOf(room: RoomState): readonly Member[] {
  return room.members.filter((member) => !member.watching);
}

export function tableOf(room: RoomState): Table {
  return {
    seats: seatsOf(room).map(({ id, name, away, online, person }) => ({ id, name, away, online, phoneless: !person })),
  };
}

/**
 * While the host is offline the next player stands in, so nothing waits on a sleeping phone. The role comes back with
 * them, because hosts go offline exactly when they switch apps to invite people.
 */
export function hostOf(room: RoomState): SeatId | null {
  const host = memberAt(room, room.host);
  if (host?.online) return host.id;
  const standIn = seatsOf(room).find((seat) => seat.person && seat.online);
  return (standIn ?? host)?.id ?? null;
}

export function actsFor(room: RoomState, me: Member, other: Member): boolean {
  return me.id === other.id || (other.person === null && (!me.watching || me.id === room.host));
}

export function mayActFor(room: RoomState, person: Person, seat: SeatId): boolean {
  const me = memberOf(room, person);
  const other = memberAt(room, seat);
  return me !== undefined && other !== undefined && actsFor(room, me, other);
}

export function isPlaying(room: RoomState): boolean {
  return room.match?.rules.summary(room.match.state).status === 'playing';
}
