import type { Summary } from '../engine/game.ts';
import { replay } from '../engine/replay.ts';
import type { JournalEntry, JournalRow } from '../protocol/messages.ts';
import type { Person } from '../room/state.ts';
import { gameRecords, gamesOf, seriesGames } from '../store/games.ts';
import type { GameRow } from '../store/tables.ts';
import type { Node } from './node.ts';
import { gameEventsOf } from './rooms/records.ts';

/** Folds a game from its own records alone, so that it opens whatever became of its room. */
export async function entryOf(node: Node, row: GameRow): Promise<JournalEntry> {
  const { box, rules } = node.catalog.stored(row.game);
  const records = await gameRecords(node.db, row);
  const state = replay(
    rules,
    rules.initial,
    records.flatMap((record) => gameEventsOf(rules, record)),
  );
  const { status, title } = rules.summary(state);
  const { id, game, series, started_at: startedAt } = row;
  return { id, box: box.id, game, series, status, title, startedAt, kept: rules.keep(state) };
}

export async function seriesEntries(node: Node, series: string): Promise<JournalEntry[]> {
  const entries: JournalEntry[] = [];
  for (const row of await seriesGames(node.db, series)) entries.push(await entryOf(node, row));
  return entries;
}

export async function journalOf(node: Node, person: Person): Promise<JournalRow[]> {
  return (await gamesOf(node.db, person)).flatMap((row): JournalRow[] => {
    const box = node.catalog.find(row.game)?.box.id;
    if (!box) return [];
    const { status, title, players }: Summary = JSON.parse(row.summary);
    const { id, game, series, code, updated_at: updatedAt } = row;
    const names = players.map(({ name }) => name);
    const yourTurn = row.awaited === 1;
    return [
      {
        id,
        box,
        game,
        series,
        code,
        status,
        title,
        players: names,
        yourTurn,
        mayDelete: row.owner === person,
        updatedAt,
      },
    ];
  });
}
