import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

/** One node's figures for Prometheus. None names a room or a person. */
export class Metrics {
  readonly registry = new Registry();
  /** Live frames relayed. A plain integer, because this is the node's busiest path. */
  frames = 0;

  private readonly commands = new Histogram({
    name: 'weilu_command_seconds',
    help: 'Time from a command to its answer, by outcome: accepted, refused or store-failed.',
    labelNames: ['outcome'],
    buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: [this.registry],
  });

  readonly slowReaders = new Counter({
    name: 'weilu_slow_readers_total',
    help: 'Connections closed because too much was waiting to be sent to them.',
    registers: [this.registry],
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry });
    const frames: Counter = new Counter({
      name: 'weilu_frames_total',
      help: 'Live frames accepted from whoever has the floor.',
      registers: [this.registry],
      collect: () => {
        frames.reset();
        frames.inc(this.frames);
      },
    });
  }

  /** Adds a figure that is read when Prometheus asks. */
  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.registry], collect: () => gauge.set(read()) });
  }

  answered(refusal: string | null, startedAt: number): void {
    const outcome = refusal === null ? 'accepted' : refusal === 'store-failed' ? refusal : 'refused';
    this.commands.observe({ outcome }, (performance.now() - startedAt) / 1000);
  }
}
