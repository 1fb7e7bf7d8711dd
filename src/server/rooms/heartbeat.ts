import { presence } from '../../room/seating.ts';
import type { Person } from '../../room/state.ts';
import { presenceIn, renewNode, savePresence } from '../../store/presence.ts';
import type { PresenceRow } from '../../store/tables.ts';
import type { Node } from '../node.ts';
import type { LoadedRoom } from './loaded-room.ts';

/** How long a node's word that someone is online holds, since a killed node says no goodbyes. */
const LEASE_MS = 10_000;
const RENEW_MS = 3000;
/** A reload or a change of network is not going offline. */
const GRACE_MS = 3000;
/** After a restart, everyone gets this long to come back before they are missed. */
const LOAD_GRACE_MS = 8000;
const ROWS_PER_WRITE = 2000;

/** Who is online, agreed among nodes through leases in the store. The rooms hear only "went offline" and "came back". */
export class Heartbeat {
  private renewedAt = 0;
  /** When this node last found that it had been cut off from the store, as every other node may have been. */
  private recoveredAt = 0;

  constructor(private readonly node: Node) {}

  async arrive(room: LoadedRoom, person: Person): Promise<void> {
    await savePresence(this.node.db, [this.lease(room, person, true, false)]);
    await room.input({ type: 'presence', isOnline: (other) => other === person || undefined });
  }

  async beat(rooms: readonly LoadedRoom[]): Promise<void> {
    if (rooms.length === 0) return;
    const { db, id } = this.node;
    const now = Date.now();
    if (now - this.renewedAt > RENEW_MS) {
      await renewNode(db, id, now + LEASE_MS);
      if (Date.now() - this.renewedAt > LEASE_MS - RENEW_MS) this.recoveredAt = Date.now();
      this.renewedAt = now;
    }

    const seqs = new Map(rooms.map((room) => [room.id, room.log.seq]));
    const leases = new Map(rooms.map((room): [string, PresenceRow[]] => [room.id, []]));
    for (const row of await presenceIn(db, [...leases.keys()], now)) leases.get(row.room_id)?.push(row);
    const corrections = rooms.flatMap((room) => {
      try {
        return this.review(room, leases.get(room.id) ?? [], seqs.get(room.id));
      } catch (error) {
        this.node.log.error({ err: error, room: room.id }, 'presence not reviewed');
        return [];
      }
    });
    while (corrections.length > 0) await savePresence(db, corrections.splice(0, ROWS_PER_WRITE));
  }

  /** Tells a room who is there, and returns this node's leases that no longer match its sockets. */
  private review(room: LoadedRoom, leases: readonly PresenceRow[], seqWhenRead: number | undefined): PresenceRow[] {
    const here = new Map<Person, boolean>();
    for (const { eye, weak } of room.guests) if (!eye.tv) here.set(eye.person, weak && here.get(eye.person) !== false);
    const mine = leases.filter((lease) => lease.node === this.node.id && lease.connected);
    const elsewhere = leases.filter((lease) => lease.node !== this.node.id && lease.connected);

    const weak = new Set(
      elsewhere.filter((lease) => lease.weak && !here.has(lease.person)).map(({ person }) => person),
    );
    for (const [person, isWeak] of here) if (isWeak) weak.add(person);
    if (room.log.seq > 0) room.setWeak(weak);

    const settling = Date.now() - Math.max(room.loadedAt, this.recoveredAt) < LOAD_GRACE_MS;
    const isOnline = (person: Person): boolean | undefined => {
      if (here.has(person)) return true;
      // A lease may outlive its socket, so it keeps someone online but never brings them back.
      const excused = settling || room.log.seq !== seqWhenRead || leases.some((lease) => lease.person === person);
      return excused ? undefined : false;
    };
    if (presence(room.log.state, isOnline).length > 0) {
      room.input({ type: 'presence', isOnline }).catch((error) => {
        this.node.log.warn({ err: error, room: room.id }, 'presence not recorded');
      });
    }

    return [
      ...[...here]
        .filter(([person, isWeak]) => !mine.some((lease) => lease.person === person && lease.weak === Number(isWeak)))
        .map(([person, isWeak]) => this.lease(room, person, true, isWeak)),
      ...mine.filter(({ person }) => !here.has(person)).map(({ person }) => this.lease(room, person, false, false)),
    ];
  }

  private lease(room: LoadedRoom, person: Person, connected: boolean, weak: boolean): PresenceRow {
    const expires_at = Date.now() + (connected ? LEASE_MS : GRACE_MS);
    return {
      room_id: room.id,
      person,
      node: this.node.id,
      weak: Number(weak),
      connected: Number(connected),
      expires_at,
    };
  }
}
