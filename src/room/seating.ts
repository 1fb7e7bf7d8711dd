import { accept, type Decision, refuse } from '../engine/decision.ts';
import type { SeatId } from '../engine/table.ts';
import type { RoomEvent } from './events.ts';
import { type DoorView, ROOM_LIMITS } from './public.ts';
import { type Member, memberAt, memberOf, type Person, type RoomState, seatsOf } from './state.ts';

export function barred(room: RoomState, person: Person): DoorView['barred'] {
  if (room.removed.includes(person)) return 'removed';
  if (room.locked && room.host !== null) return 'room-locked';
  return room.members.length >= ROOM_LIMITS.members ? 'room-full' : null;
}

function hasFreeSeat(room: RoomState): boolean {
  return seatsOf(room).length < ROOM_LIMITS.seats;
}

function admit(room: RoomState, name: string, person: Person | null, watching: boolean): Decision<RoomEvent> {
  const fold = (text: string): string => text.normalize('NFKC').toLowerCase();
  if (room.members.some((member) => fold(member.name) === fold(name))) return refuse('name-taken');

  const tints = seatsOf(room).map((seat) => seat.tint);
  const free = Array.from({ length: ROOM_LIMITS.seats }, (_, tint) => tint).find((tint) => !tints.includes(tint));
  const id = `s${room.admitted + 1}`;
  const tint = watching || free === undefined ? room.admitted % ROOM_LIMITS.seats : free;
  const joined: RoomEvent = { type: 'joined', member: { id, name, tint, person, watching, away: false, online: true } };
  return room.host === null ? accept<RoomEvent>(joined, { type: 'became-host', seat: id }) : accept(joined);
}

export function join(room: RoomState, person: Person, name: string, watching: boolean): Decision<RoomEvent> {
  if (memberOf(room, person)) return accept();
  const reason = barred(room, person);
  return reason ? refuse(reason) : admit(room, name, person, watching || !hasFreeSeat(room));
}

export function addPhoneless(room: RoomState, name: string): Decision<RoomEvent> {
  if (room.members.length >= ROOM_LIMITS.members) return refuse('room-full');
  return hasFreeSeat(room) ? admit(room, name, null, false) : refuse('seats-full');
}

/** The host role goes with a seat only to someone who has a phone. */
export function vacate(room: RoomState, seat: SeatId, type: 'left' | 'removed'): RoomEvent[] {
  const heirs = [...seatsOf(room), ...room.members].filter((member) => member.person && member.id !== seat);
  const heir = room.host === seat ? (heirs.find((member) => member.online) ?? heirs[0]) : undefined;
  return heir
    ? [
        { type, seat },
        { type: 'became-host', seat: heir.id },
      ]
    : [{ type, seat }];
}

export function reseat(room: RoomState, member: Member, watching: boolean): Decision<RoomEvent> {
  if (member.watching === watching) return accept();
  if (!watching && !hasFreeSeat(room)) return refuse('seats-full');
  return accept({ type: 'reseated', seat: member.id, watching });
}

/** A lock keeps strangers out, not a player whose browser forgot them: the host still decides. */
export function claim(room: RoomState, person: Person, seat: SeatId, id: string): Decision<RoomEvent> {
  if (memberOf(room, person)) return accept();
  if (room.removed.includes(person)) return refuse('removed');
  if (!memberAt(room, seat)) return refuse('no-such-seat');
  if (room.claims.length >= ROOM_LIMITS.seats) return refuse('room-full');
  return accept({ type: 'claimed', claim: { id, person, seat } });
}

export function openScreen(room: RoomState, person: Person): Decision<RoomEvent> {
  if (room.screens.includes(person) || memberOf(room, person)) return accept();
  const reason = barred(room, person) ?? (room.screens.length >= ROOM_LIMITS.screens ? 'room-full' : null);
  return reason ? refuse(reason) : accept({ type: 'screen-opened', person });
}

export function presence(room: RoomState, isOnline: (person: Person) => boolean | undefined): RoomEvent[] {
  return room.members.flatMap((member): RoomEvent[] => {
    const online = member.person === null ? undefined : isOnline(member.person);
    if (online === undefined || online === member.online) return [];
    return [{ type: online ? 'came-back' : 'went-offline', seat: member.id }];
  });
}
