import { fork } from 'node:child_process';
import type { Keepsake } from '../../engine/keepsake.ts';
import { Refused } from '../refusal.ts';
import type { Job, Report } from './worker.ts';

export interface PrinterLimits {
  readonly keepsakesWaiting: number;
  readonly keepsakeSeconds: number;
}

/**
 * Makes keepsakes one at a time, each in a process of its own. Drawing is native code: a fault in a thread would end
 * every game on the node, and a thread's fonts and canvases would stay in memory.
 */
export class Printer {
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

  private run(job: Job, onProgress: (share: number) => void): Promise<Keepsake> {
    const worker = fork(new URL('./worker.js', import.meta.url), {
      // The host's own fonts are left out, so that a keepsake looks the same wherever it is made.
      env: { ...process.env, DISABLE_SYSTEM_FONTS_LOAD: '1' },
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      timeout: this.limits.keepsakeSeconds * 1000,
      killSignal: 'SIGKILL',
    });
    onProgress(0);
    return new Promise<Keepsake>((resolve, reject) => {
      worker
        .on('message', (report: Report) => {
          if ('progress' in report) onProgress(report.progress);
          else if ('error' in report) reject(report.error);
          else if (report.made) resolve(report.made);
          else reject(new Refused('keepsake-too-long'));
        })
        .on('error', reject)
        .on('close', (code, signal) =>
          reject(worker.killed ? new Refused('keepsakes-busy') : new Error(`the press ended with ${signal ?? code}`)),
        )
        .send(job);
    }).finally(() => worker.kill('SIGKILL'));
  }
}
