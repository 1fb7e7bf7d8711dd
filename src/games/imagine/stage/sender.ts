import { applyFrame, checkFrame, frameBetween, keyFrame, type Moment, TICK } from './frames.ts';
import type { Scene } from './scene.ts';

/** Every second animation frame of a 60 Hz screen. */
const FRAME_GAP = 28;
const KEY_GAP = 1000;

/** The presenter's end of the live channel: it turns a changing scene into frames. */
export class Sender {
  private readonly send: (frame: string) => void;
  private last: Moment | null = null;
  private heard: Moment | null = null;
  private keyAt = Number.NEGATIVE_INFINITY;
  private checkedAt = 0;

  constructor(send: (frame: string) => void) {
    this.send = send;
  }

  /** Call it as often as the scene may have changed, and a few times a second besides. */
  tick(scene: Scene, now: number): void {
    const { last } = this;
    // Silence until the first card, so that a reloading presenter does not wipe the stage.
    if (!last && scene.length === 0) return;
    if (Math.abs(now - this.checkedAt) < FRAME_GAP) return;
    const moment = { time: Math.max(Math.round(now / TICK) * TICK, last ? last.time + TICK : 0), scene };
    const change = last ? frameBetween(last, moment) : keyFrame(moment);
    if (change) {
      this.last = moment;
      this.checkedAt = now;
    }
    // A still stage repeats its keyframe to the letter, time included, so a recording needs it only once.
    const frame = this.last && Math.abs(now - this.keyAt) >= KEY_GAP ? keyFrame(this.last) : change;
    if (!frame) return;
    if (checkFrame(frame) === 'key') this.keyAt = now;
    this.send(frame);
  }

  /** Makes the next frame a keyframe. */
  reconnected(): void {
    this.keyAt = Number.NEGATIVE_INFINITY;
  }

  /** Follows what this seat sent before a reload, or is sending from another tab. Returns the scene if it is news. */
  hear(frame: string, now: number): Scene | null {
    const moment = applyFrame(this.heard, frame);
    if (!moment) return null;
    this.heard = moment;
    if (this.last && moment.time <= this.last.time) return null;
    this.last = moment;
    this.keyAt = now;
    return moment.scene;
  }
}
