import type { RoomEvent } from './events.ts';
import type { Measure, Petition } from './public.ts';
import { rightsOf } from './rights.ts';
import { type Member, type RoomState, seatsOf } from './state.ts';

/** Whether a measure is carried now, and the events that record the asking. */
export function propose(
  room: RoomState,
  by: Member,
  measure: Measure,
  target: Member,
): { readonly carried: boolean; readonly events: RoomEvent[] } {
  const open = room.petitions.find((other) => other.measure === measure && other.seat === target.id);
  const petition: Petition = { measure, seat: target.id, by: [...new Set([...(open?.by ?? []), by.id])] };
  const carried = rightsOf(room, by).decides(measure, target) || hasMajority(room, petition);
  if (!carried) return { carried, events: by.watching ? [] : [{ type: 'petitioned', petition }] };
  return { carried, events: open ? [{ type: 'petition-closed', petition }] : [] };
}

/** More than half of the other players who are here. One person alone is no majority for removing someone. */
function hasMajority(room: RoomState, { measure, seat, by }: Petition): boolean {
  const voters = seatsOf(room).filter((voter) => voter.person && voter.online && !voter.away && voter.id !== seat);
  const votes = voters.filter((voter) => by.includes(voter.id)).length;
  return votes * 2 > voters.length && (measure !== 'remove' || votes > 1);
}
