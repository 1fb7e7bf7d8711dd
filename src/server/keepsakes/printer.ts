import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Keepsake } from '../../engine/keepsake.ts';
import { Refused } from '../refusal.ts';
import type { Job, Report } from './worker.ts';

export interface PrinterLimits {
  readonly keepsakesWaiting: number;
  readonly keepsakeSeconds: number;
}

/** Makes keepsakes one at a time, in a thread that starts when the first is asked for. */
export class Printer {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  constructor(private readonly limits: PrinterLimits) {}

  /** `prepare` runs when the job's turn comes, so that a waiting job holds no recordings. Throws if the queue is full. */
  print(prepare: () => Promise<Job>, onProgress: (share: number) => void): Promise<Keepsake> {
    if (this.waiting >= this.limits.keepsakesWaiting) throw new Refused('keepsakes-busy');
    this.waiting++;
    const made = this.queue.then(async () => this.run(await prepare(), onProgress)).finally(() => this.waiting--);
    this.queue = made.catch(() => undefined);
    return made;
  }

  private async run(job: Job, onProgress: (share: number) => void): Promise<Keepsake> {
    // The host's own fonts are left out, so that a keepsake looks the same wherever it is made.
    this.worker ??= new Worker(new URL('./worker.js', import.meta.url), { env: { DISABLE_SYSTEM_FONTS_LOAD: '1' } });
    const { worker } = this;
    const signal = AbortSignal.timeout(this.limits.keepsakeSeconds * 1000);
    const reports = on(worker, 'message', { signal }) as AsyncIterable<[Report]>;
    // After the listener is added, which would keep the process alive again.
    worker.unref();
    worker.postMessage(job);
    onProgress(0);
    try {
      for await (const [report] of reports) {
        if ('progress' in report) onProgress(report.progress);
        else if (report.made) return report.made;
        else break;
      }
    } catch (error) {
      this.worker = undefined;
      await worker.terminate();
      throw signal.aborted ? new Refused('keepsakes-busy') : error;
    }
    throw new Refused('keepsake-too-long');
  }
}
