import type { Measure } from './public.ts';
import { actsFor, hostOf, type Member, type RoomState } from './state.ts';

/** What one member may do without asking the table. Commands are checked, and buttons offered, from this alone. */
export interface Rights {
  readonly isHost: boolean;
  /** A spectator has no say at the table, unless they are its host. */
  readonly hasVoice: boolean;
  manages(target: Member): boolean;
  decides(measure: Measure, target: Member): boolean;
}

export function rightsOf(room: RoomState, me: Member): Rights {
  const isHost = me.id === hostOf(room);
  return {
    isHost,
    hasVoice: isHost || !me.watching,
    manages: (target: Member): boolean => isHost || actsFor(room, me, target),
    decides: (measure: Measure, target: Member): boolean =>
      // A stand-in cannot keep the role by removing the host.
      measure === 'remove' ? me.id === room.host || (isHost && target.id !== room.host) : isHost || me.id === target.id,
  };
}
