import type { Summary } from '../engine/game.ts';
import type { SeatId } from '../engine/table.ts';
import { ROOM_LIMITS, type SeatOffer } from './public.ts';
import { hostOf, type Member, mayActFor, type RoomState, seatsOf } from './state.ts';

export function mayAddSeat(room: RoomState, me: Member): boolean {
  return (!me.watching || me.id === hostOf(room)) && seatsOf(room).length < ROOM_LIMITS.seats;
}

/** What `me` may do about each member now, so that a page draws buttons and knows no rule. */
export function offersTo(room: RoomState, me: Member, summary: Summary | undefined): Record<SeatId, SeatOffer[]> {
  const playing = summary?.status === 'playing';
  const isHost = me.id === hostOf(room);
  const hasVoice = isHost || !me.watching;
  const seats = seatsOf(room);

  const about = (member: Member): SeatOffer[] => {
    const isMe = member === me;
    const actsFor = me.person !== null && mayActFor(room, me.person, member.id);
    const arranges = isHost && !playing && !member.watching;
    const allowed: Record<SeatOffer, boolean> = {
      lend: summary !== undefined && actsFor && !isMe && !member.watching,
      earlier: arranges && member !== seats[0],
      later: arranges && member !== seats.at(-1),
      'move-on': playing && hasVoice && !isMe && summary.awaited.includes(member.id),
      away: playing && hasVoice && !member.away && !member.watching,
      return: (isHost || actsFor) && member.away,
      sit: (isHost || actsFor) && member.watching && seats.length < ROOM_LIMITS.seats,
      watch: (isHost || actsFor) && !playing && !member.watching,
      'hand-over': isHost && !isMe && member.person !== null,
      remove: !isMe && (isHost || (playing && hasVoice)),
    };
    return (Object.keys(allowed) as SeatOffer[]).filter((offer) => allowed[offer]);
  };
  return Object.fromEntries(room.members.map((member) => [member.id, about(member)]));
}
