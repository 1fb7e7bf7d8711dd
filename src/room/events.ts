import { replay, type Upgrades } from '../engine/replay.ts';
import type { SeatId } from '../engine/table.ts';
import type { Catalog } from './catalog.ts';
import type { ChatLine, Petition } from './public.ts';
import type { Claim, Lobby, Member, Person, RoomState } from './state.ts';

export const ROOM_UPGRADES: Upgrades = [];

/** Old lines go in batches, so that one new line does not shift, and so resend, all the others. */
const CHAT_KEPT = { most: 150, least: 100 };

export type RoomEvent =
  | { readonly type: 'opened'; readonly code: string; readonly lobby: Lobby }
  | { readonly type: 'joined'; readonly member: Member }
  | { readonly type: 'left' | 'removed' | 'became-host'; readonly seat: SeatId }
  | { readonly type: 'went-offline' | 'came-back'; readonly seat: SeatId }
  | { readonly type: 'marked-away'; readonly seat: SeatId; readonly away: boolean }
  | { readonly type: 'reseated'; readonly seat: SeatId; readonly watching: boolean }
  | { readonly type: 'moved'; readonly seat: SeatId; readonly to: number }
  | { readonly type: 'claimed'; readonly claim: Claim }
  | { readonly type: 'claim-granted' | 'claim-denied'; readonly claim: Claim }
  | { readonly type: 'petitioned' | 'petition-closed'; readonly petition: Petition }
  | { readonly type: 'screen-opened'; readonly person: Person }
  | { readonly type: 'locked'; readonly locked: boolean }
  | { readonly type: 'said'; readonly line: ChatLine }
  | { readonly type: 'lobby-changed'; readonly lobby: Lobby }
  | { readonly type: 'game-started'; readonly id: string; readonly game: string; readonly series: string }
  | { readonly type: 'game-closed' };

/** One step of a room's log: the room's own events, then those of the game on its table. */
export interface Entry {
  readonly room: readonly RoomEvent[];
  readonly game: readonly unknown[];
}

export function applyEntry(catalog: Catalog, before: RoomState, entry: Entry): RoomState {
  const room = entry.room.reduce((state, event) => applyEvent(catalog, state, event), before);
  if (!room.match || entry.game.length === 0) return room;
  const { rules, take } = room.match;
  const state = replay(rules, room.match.state, entry.game);
  return { ...room, match: { ...room.match, state, take: rules.live?.floor(state)?.take ?? take } };
}

function applyEvent(catalog: Catalog, room: RoomState, event: RoomEvent): RoomState {
  switch (event.type) {
    case 'opened':
      return { ...room, code: event.code, lobby: event.lobby };
    case 'joined':
      return {
        ...room,
        members: [...room.members, event.member],
        admitted: room.admitted + 1,
        claims: room.claims.filter((claim) => claim.person !== event.member.person),
      };
    case 'left':
      return without(room, event.seat);
    case 'removed': {
      const person = room.members.find((member) => member.id === event.seat)?.person;
      return { ...without(room, event.seat), removed: person ? [...room.removed, person] : room.removed };
    }
    case 'became-host':
      return { ...room, host: event.seat };
    case 'went-offline':
    case 'came-back':
      return changed(room, event.seat, { online: event.type === 'came-back' });
    case 'marked-away':
      return changed(room, event.seat, { away: event.away });
    case 'reseated':
      return changed(room, event.seat, { watching: event.watching, away: false });
    case 'moved': {
      const others = room.members.filter((member) => member.id !== event.seat);
      const moved = room.members.filter((member) => member.id === event.seat);
      return { ...room, members: [...others.slice(0, event.to), ...moved, ...others.slice(event.to)] };
    }
    case 'claimed':
      return { ...room, claims: [...room.claims.filter(({ person }) => person !== event.claim.person), event.claim] };
    case 'claim-granted': {
      const claims = room.claims.filter(({ seat }) => seat !== event.claim.seat);
      return changed({ ...room, claims }, event.claim.seat, { person: event.claim.person, online: true });
    }
    case 'claim-denied':
      return { ...room, claims: room.claims.filter(({ id }) => id !== event.claim.id) };
    case 'petitioned':
    case 'petition-closed': {
      const { measure, seat } = event.petition;
      const others = room.petitions.filter((other) => other.measure !== measure || other.seat !== seat);
      return { ...room, petitions: event.type === 'petitioned' ? [...others, event.petition] : others };
    }
    case 'screen-opened':
      return { ...room, screens: [...room.screens, event.person] };
    case 'locked':
      return { ...room, locked: event.locked };
    case 'said':
      return {
        ...room,
        chat: [...(room.chat.length < CHAT_KEPT.most ? room.chat : room.chat.slice(-CHAT_KEPT.least)), event.line],
      };
    case 'lobby-changed':
      return { ...room, lobby: event.lobby };
    case 'game-started': {
      const { rules } = catalog.stored(event.game);
      const match = { id: event.id, series: event.series, rules, state: rules.initial, take: null };
      return { ...room, match, petitions: [], lobby: { ...room.lobby, series: null } };
    }
    case 'game-closed':
      return { ...room, match: null };
  }
}

function changed(room: RoomState, seat: SeatId, change: Partial<Member>): RoomState {
  return { ...room, members: room.members.map((member) => (member.id === seat ? { ...member, ...change } : member)) };
}

function without(room: RoomState, seat: SeatId): RoomState {
  return {
    ...room,
    host: room.host === seat ? null : room.host,
    members: room.members.filter((member) => member.id !== seat),
    claims: room.claims.filter((claim) => claim.seat !== seat),
    petitions: room.petitions.filter((petition) => petition.seat !== seat),
  };
}
