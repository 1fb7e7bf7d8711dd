import type { Game } from '../../engine/game.ts';
import { formatOf, upgraded } from '../../engine/replay.ts';
import type { Catalog } from '../../room/catalog.ts';
import { applyEntry, type Entry, ROOM_UPGRADES, type RoomEvent } from '../../room/events.ts';
import { hostOf, memberAt, type RoomState } from '../../room/state.ts';
import type { Indexing } from '../../store/log.ts';
import type { LogRow, PlayerRow } from '../../store/tables.ts';

type Place = Pick<LogRow, 'room_id' | 'seq' | 'command_id' | 'at'>;

/** `after` is the room once the entry's room events have been applied. */
export function recordOf(place: Place, entry: Entry, { match }: RoomState): LogRow {
  const played = match && entry.game.length > 0;
  return {
    ...place,
    format: formatOf(ROOM_UPGRADES),
    events: JSON.stringify(entry.room),
    game_id: played ? match.id : null,
    game_format: played ? formatOf(match.rules.upgrades) : null,
    game_events: played ? JSON.stringify(entry.game) : null,
  };
}

export function gameEventsOf(rules: Game, record: LogRow): readonly unknown[] {
  if (record.game_events === null || record.game_format === null) return [];
  return upgraded(rules.upgrades, record.game_format, JSON.parse(record.game_events));
}

export function fold(catalog: Catalog, before: RoomState, records: readonly LogRow[]): RoomState {
  // Only the last game can still be on the table, so the earlier ones need not be played through.
  const lastGame = records.findLast((record) => record.game_id !== null)?.game_id;
  return records.reduce((state, record) => {
    const events = upgraded(ROOM_UPGRADES, record.format, JSON.parse(record.events)) as RoomEvent[];
    const room = applyEntry(catalog, state, { room: events, game: [] });
    if (!room.match || record.game_id !== lastGame) return room;
    return applyEntry(catalog, room, { room: [], game: gameEventsOf(room.match.rules, record) });
  }, before);
}

function playersOf(room: RoomState): PlayerRow[] {
  if (!room.match) return [];
  const { players, awaited, status } = room.match.rules.summary(room.match.state);
  const game_id = room.match.id;
  // A host who only watches still keeps the game: they may have lent their device to every seat.
  const seats = new Set([...players.map(({ seat }) => seat), room.host]);
  return [...seats].flatMap((seat) => {
    const person = memberAt(room, seat)?.person;
    return person && seat ? [{ game_id, person, awaited: Number(status === 'playing' && awaited.includes(seat)) }] : [];
  });
}

export function indexingOf(record: LogRow, before: RoomState, after: RoomState): Indexing | null {
  const { match } = after;
  if (!match || (record.game_id === null && before.members === after.members)) return null;
  const players = playersOf(after);
  const changed = JSON.stringify(players) !== JSON.stringify(playersOf(before));
  if (!changed && record.game_id === null) return null;
  const game = {
    id: match.id,
    room_id: record.room_id,
    game: match.rules.id,
    series: match.series,
    owner: memberAt(after, hostOf(after))?.person ?? '',
    summary: JSON.stringify(match.rules.summary(match.state)),
    started_at: record.at,
    updated_at: record.at,
  };
  return changed ? { game, players } : { game };
}
