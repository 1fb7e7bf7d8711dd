import { Load, medianSample, type Sample, type Target } from './load.ts';

export interface Plan {
  readonly rooms: number;
  readonly rounds: number;
  readonly seconds: number;
}

const WARM_UP_SECONDS = 1;

/** Runs the same load on each engine, in turns, so that a noisy moment on the machine falls on all alike. */
export async function compare<Name extends string>(
  engines: Readonly<Record<Name, () => Promise<Target>>>,
  plan: Plan,
): Promise<Record<Name, Sample>> {
  const runs = await Promise.all(
    Object.entries<() => Promise<Target>>(engines).map(async ([name, start]) => ({
      name,
      load: new Load(await start()),
      samples: [] as Sample[],
    })),
  );
  try {
    await Promise.all(runs.map(({ load }) => load.growTo(plan.rooms)));
    for (const { load } of runs) await load.run(WARM_UP_SECONDS);
    for (let round = 0; round < plan.rounds; round++) {
      for (const { load, samples } of runs) samples.push(await load.run(plan.seconds));
    }
    return Object.fromEntries(runs.map(({ name, samples }) => [name, medianSample(samples)])) as Record<Name, Sample>;
  } finally {
    for (const { load } of runs) await load.target.stop();
  }
}
