import type { Summary } from '../engine/game.ts';
import type { SeatId } from '../engine/table.ts';
import { ROOM_LIMITS, type SeatOffer } from './public.ts';
import { rightsOf } from './rights.ts';
import { actsFor, type Member, type RoomState, seatsOf } from './state.ts';

export function mayAddSeat(room: RoomState, me: Member): boolean {
  return rightsOf(room, me).hasVoice && seatsOf(room).length < ROOM_LIMITS.seats;
}

/** What `me` may do about each member now, so that a page draws buttons and knows no rule. */
export function offersTo(room: RoomState, me: Member, summary: Summary | undefined): Record<SeatId, SeatOffer[]> {
  const playing = summary?.status === 'playing';
  const { isHost, hasVoice, manages, decides } = rightsOf(room, me);
  const seats = seatsOf(room);

  const about = (member: Member): SeatOffer[] => {
    const isMe = member === me;
    const arranges = isHost && !playing && !member.watching;
    const allowed: Record<SeatOffer, boolean> = {
      lend: summary !== undefined && actsFor(room, me, member) && !isMe && !member.watching,
      earlier: arranges && member !== seats[0],
      later: arranges && member !== seats.at(-1),
      'move-on': playing && hasVoice && !isMe && summary.awaited.includes(member.id),
      away: playing && hasVoice && !member.away && !member.watching,
      return: manages(member) && member.away,
      sit: manages(member) && member.watching && seats.length < ROOM_LIMITS.seats,
      watch: manages(member) && !playing && !member.watching,
      'hand-over': isHost && !isMe && member.person !== null,
      remove: !isMe && (decides('remove', member) || (playing && hasVoice)),
    };
    return (Object.keys(allowed) as SeatOffer[]).filter((offer) => allowed[offer]);
  };
  return Object.fromEntries(room.members.map((member) => [member.id, about(member)]));
}
