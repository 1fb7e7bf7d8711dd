import { sceneBetween } from './blend.ts';
import { applyFrame, type Moment } from './frames.ts';
import { clamp } from './geometry.ts';

/** Room for the gap between two frames, so that the next one is in hand before it is needed. */
const HEADROOM = 50;
/** A frame this much slower than the quickest was stalled: buffering for it would only make everything late. */
const MOST_JITTER = 350;
const SAMPLES = 90;
/** After a stall or on joining, frames come in a heap that says nothing about the link. */
const HEAP = 150;
/** Frames that stay late for this long mean that the link itself has slowed. */
const LASTING = 1500;
/** The picture runs at most this much fast or slow while the delay adapts. */
const SLEW = 0.12;
/** A frame this much older than the last comes from another clock. */
const OTHER_CLOCK = 5000;
const MOST_MOMENTS = 120;

/** A watcher's jitter buffer: it shows the stage just far enough in the past to glide between frames. */
export class Smoother {
  private latest: Moment | null = null;
  private moments: Moment[] = [];
  private transits: number[] = [];
  private lateSince: number | null = null;
  private heapUntil = 0;
  private wanted = HEADROOM;
  private delay = HEADROOM;
  private shownAt: number | null = null;

  receive(frame: string, now: number): void {
    const before = this.latest;
    const moment = applyFrame(before, frame);
    if (!moment) return;
    this.latest = moment;
    if (!before || before.time - moment.time > OTHER_CLOCK) {
      this.moments = [];
      this.transits = [];
      this.heapUntil = now + HEAP;
    } else if (moment.time > before.time) {
      this.measure(now - moment.time, now);
    }
    const time = Math.max(moment.time, this.moments.at(-1)?.time ?? 0);
    this.moments.push({ time, scene: moment.scene });
    // A hidden tab draws nothing, so nothing else would empty the buffer.
    if (this.moments.length > MOST_MOMENTS) this.moments.shift();
  }

  /** What to draw now. */
  show(now: number): Moment {
    const gap = this.wanted - this.delay;
    const step = Math.max(0, now - (this.shownAt ?? now)) * SLEW;
    this.delay += Math.abs(gap) > MOST_JITTER || this.transits.length < 3 ? gap : clamp(gap, -step, step);
    this.shownAt = now;
    const time = now - this.delay;
    while ((this.moments[1]?.time ?? Number.POSITIVE_INFINITY) <= time) this.moments.shift();
    const [from, to] = this.moments;
    return { time, scene: from ? sceneBetween(from, to, time) : [] };
  }

  private measure(transit: number, now: number): void {
    if (transit > Math.min(...this.transits) + MOST_JITTER) {
      this.lateSince ??= now;
      this.heapUntil = now + HEAP;
      if (now - this.lateSince < LASTING) return;
      this.transits = [];
    } else if (now < this.heapUntil) {
      this.lateSince = null;
      return;
    }
    this.lateSince = null;
    this.transits = [...this.transits.slice(1 - SAMPLES), transit];
    this.wanted = Math.min(Math.max(...this.transits), Math.min(...this.transits) + MOST_JITTER) + HEADROOM;
  }
}
