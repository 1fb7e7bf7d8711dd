import { PERFORMANCE_LIMITS } from '../../public/puzzles.ts';
import { checkFrame } from '../../stage/frames.ts';

/** A performance as it is recorded. It stops where the server would refuse it, so it can always be shared. */
export class Tape {
  readonly frames: string[] = [];
  full = false;
  private chars = 0;

  constructor(frames: readonly string[] = []) {
    for (const frame of frames) this.add(frame);
  }

  add(frame: string): void {
    if (this.full || frame === this.frames.at(-1)) return;
    this.chars += frame.length;
    this.full = this.chars > PERFORMANCE_LIMITS.chars || this.frames.length === PERFORMANCE_LIMITS.frames;
    if (!this.full) this.frames.push(frame);
  }

  /** The frames that rebuild the stage as it last stood. */
  sinceKeyframe(): string[] {
    return this.frames.slice(this.frames.findLastIndex((frame) => checkFrame(frame) === 'key'));
  }
}
