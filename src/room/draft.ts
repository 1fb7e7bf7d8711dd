import type { Decision } from '../engine/decision.ts';
import type { Context, Input } from '../engine/game.ts';
import type { Random } from '../engine/random.ts';
import type { Catalog } from './catalog.ts';
import { applyEntry, type Entry, type RoomEvent } from './events.ts';
import { type RoomState, tableOf } from './state.ts';

export interface RoomContext {
  readonly now: number;
  readonly random: Random;
  readonly catalog: Catalog;
  /** A permanent, unguessable id. */
  newId(): string;
}

export type Outcome = Entry | { readonly refused: string };

/** Builds one entry of the log, step by step. The first refusal stands, and nothing of a refused draft is kept. */
export class Draft {
  private readonly entry: { room: RoomEvent[]; game: unknown[] } = { room: [], game: [] };
  private refusal: string | null = null;

  constructor(
    public room: RoomState,
    private readonly context: RoomContext,
  ) {}

  get gameContext(): Context {
    return { now: this.context.now, random: this.context.random, table: tableOf(this.room) };
  }

  /** Records room events, and tells the game if they changed who is at the table. */
  change(decision: Decision<RoomEvent>): this {
    if ('refused' in decision) return this.refuse(decision.refused);
    const before = this.room;
    this.add({ room: decision.events, game: [] });
    const seated = (room: RoomState): string => JSON.stringify(tableOf(room));
    const isNews = this.room.members !== before.members && seated(this.room) !== seated(before);
    return isNews ? this.tell({ type: 'table-changed' }) : this;
  }

  tell(input: Input<unknown>): this {
    const { match } = this.room;
    if (!match) return this;
    const awaited = (): readonly string[] => match.rules.summary(this.room.match?.state).awaited;
    this.play(match.rules.decide(match.state, input, this.gameContext));
    // Asking to move on from a seat lapses once play has moved on by itself.
    const lapsed = this.room.petitions.filter(
      ({ measure, seat }) => measure === 'move-on' && !awaited().includes(seat),
    );
    return this.add({ room: lapsed.map((petition) => ({ type: 'petition-closed', petition })), game: [] });
  }

  play(decision: Decision<unknown>): this {
    return 'refused' in decision ? this.refuse(decision.refused) : this.add({ room: [], game: decision.events });
  }

  refuse(code: string): this {
    this.refusal ??= code;
    return this;
  }

  done(): Outcome {
    return this.refusal === null ? this.entry : { refused: this.refusal };
  }

  private add(entry: Entry): this {
    this.room = applyEntry(this.context.catalog, this.room, entry);
    this.entry.room.push(...entry.room);
    this.entry.game.push(...entry.game);
    return this;
  }
}
