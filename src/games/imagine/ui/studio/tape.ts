import { PERFORMANCE_LIMITS } from '../../public/puzzles.ts';

/** A performance as it is recorded. It stops where the server would refuse it, so it can always be shared. */
export class Tape {
  readonly frames: string[] = [];
  full = false;
  private chars = 0;

  add(frame: string): void {
    if (this.full || frame === this.frames.at(-1)) return;
    this.chars += frame.length;
    this.full = this.chars > PERFORMANCE_LIMITS.chars || this.frames.length === PERFORMANCE_LIMITS.frames;
    if (!this.full) this.frames.push(frame);
  }
}
