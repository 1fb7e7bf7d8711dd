import type { SeatId } from '../engine/table.ts';
import type { Catalog } from './catalog.ts';
import { lobbyView } from './lobby.ts';
import { mayAddSeat, offersTo } from './offers.ts';
import type { DoorView, GameView, MemberView, Sight } from './public.ts';
import { barred } from './seating.ts';
import { hostOf, isPlaying, mayActFor, memberAt, memberOf, type Person, type RoomState, tableOf } from './state.ts';

/** Who is on the other end of one socket. */
export interface Eye {
  readonly person: Person;
  readonly tv: boolean;
  readonly looking: SeatId | 'own' | null;
}

/** The seat whose secrets this eye is shown. A TV has none, whoever's browser it is. */
export function seatOf(room: RoomState, { person, tv, looking }: Eye): SeatId | null {
  if (tv || looking === null) return null;
  if (looking !== 'own' && mayActFor(room, person, looking)) return looking;
  return memberOf(room, person)?.id ?? null;
}

/** Projects a room for each of its sockets, working out once what they all share. */
export function sightsOf(catalog: Catalog, room: RoomState, weak: ReadonlySet<Person>): (eye: Eye) => Sight {
  const host = hostOf(room);
  const table = tableOf(room);
  const lobby = lobbyView(catalog, room);
  const members = room.members.map(
    ({ id, name, tint, watching, away, online, person }): MemberView => ({
      id,
      name,
      tint,
      watching,
      away,
      online,
      weak: online && person !== null && weak.has(person),
      phoneless: person === null,
    }),
  );
  const { match } = room;
  const summary = match?.rules.summary(match.state);

  const gameFor = (seat: SeatId | null, isHost: boolean): GameView | null => {
    if (!match || !summary) return null;
    const { id, series, rules, state, take } = match;
    const box = catalog.stored(rules.id).box.id;
    const view = rules.view(state, { seat, host: isHost && seat !== null }, table);
    return { id, box, game: rules.id, series, status: summary.status, awaited: summary.awaited, take, view };
  };

  return (eye: Eye): Sight => {
    const member = memberOf(room, eye.person);
    const isScreen = eye.tv && room.screens.includes(eye.person) && !room.removed.includes(eye.person);
    if (!member && !isScreen) return doorView(room, lobby.box, members, eye.person);

    const me = eye.tv ? undefined : member;
    const you = me?.id ?? null;
    const looking = seatOf(room, eye);
    const isHost = you !== null && you === host;
    return {
      at: 'table',
      code: room.code,
      locked: room.locked,
      you,
      looking,
      host,
      members,
      lobby,
      game: gameFor(looking, isHost),
      chat: you === null ? [] : room.chat,
      mayChat: you !== null && !match?.rules.silenced?.(match.state, you),
      mayAddSeat: me !== undefined && mayAddSeat(room, me),
      offers: me ? offersTo(room, me, summary) : {},
      petitions: room.petitions,
      claims: isHost ? room.claims.map(({ id, seat }) => ({ id, seat })) : [],
    };
  };
}

function doorView(room: RoomState, box: string, members: readonly MemberView[], person: Person): DoorView {
  return {
    at: 'door',
    code: room.code,
    box,
    hostName: memberAt(room, room.host)?.name ?? null,
    playing: isPlaying(room),
    seats: members
      .filter(({ watching }) => !watching)
      .map(({ id, name, tint, online }) => ({ id, name, tint, online })),
    barred: barred(room, person),
    claiming: room.claims.find((claim) => claim.person === person)?.seat ?? null,
  };
}
