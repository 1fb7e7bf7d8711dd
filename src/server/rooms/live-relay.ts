import type { LiveChannel } from '../../engine/game.ts';
import type { SeatId } from '../../engine/table.ts';
import { FRAME_LIMIT, takeMark } from '../../protocol/live.ts';
import type { Match } from '../../room/state.ts';
import { type Recorder, Reel } from './recorder.ts';

/** With a keyframe each second, older frames mean that the sender is gone, or on another node. */
const FRESH_MS = 2000;
const MOST_RECENT = 400;

interface Take {
  readonly channel: LiveChannel<unknown>;
  readonly mark: string;
  readonly reel: Reel;
  /** From the latest keyframe on, each with its mark. */
  recent: string[];
  keyAt: number;
}

/** Decides which live frames of one room pass, and remembers enough of them for a latecomer. */
export class LiveRelay {
  private take: Take | null = null;
  private floor: SeatId | null = null;

  constructor(private readonly recorder: Recorder) {}

  follow(match: Match | null): void {
    const channel = match?.rules.live;
    const hadFloor = this.floor !== null;
    this.floor = channel?.floor(match?.state)?.seat ?? null;
    // The replay is asked for as soon as the turn ends, perhaps of another node.
    if (hadFloor && this.floor === null && this.take?.channel.recorded) this.recorder.flush();

    if (!match || !channel || match.take === null) this.take = null;
    else if (this.take?.reel.gameId !== match.id || this.take.reel.take !== match.take) {
      this.take = { channel, mark: takeMark(match.take), reel: new Reel(match.id, match.take), recent: [], keyAt: 0 };
    }
  }

  accept(seat: SeatId | null, marked: unknown): marked is string {
    const { take } = this;
    if (!take || seat === null || seat !== this.floor) return false;
    if (typeof marked !== 'string' || marked.length > FRAME_LIMIT || marked[0] !== take.mark) return false;
    const frame = marked.slice(1);
    const kind = take.channel.check(frame);
    if (kind === null) return false;

    if (kind === 'key') {
      take.recent = [marked];
      take.keyAt = Date.now();
    } else if (take.recent.length < MOST_RECENT) take.recent.push(marked);
    if (take.channel.recorded) this.recorder.record(take.reel, frame);
    return true;
  }

  /** The frames that draw the present picture. After a restart they come from the recording. */
  async picture(): Promise<readonly string[]> {
    const { take } = this;
    if (!take) return [];
    const isFresh = (): boolean => !take.channel.recorded || Date.now() - take.keyAt < FRESH_MS;
    if (isFresh()) return take.recent;
    const frames = await this.recorder.frames(take.reel.gameId, take.reel.take);
    if (isFresh()) return take.recent;
    const key = frames.findLastIndex((frame) => take.channel.check(frame) === 'key');
    return frames
      .slice(Math.max(key, 0))
      .slice(0, MOST_RECENT)
      .map((frame) => take.mark + frame);
  }
}
