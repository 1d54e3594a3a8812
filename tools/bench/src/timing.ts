/** The best time of a job, and what it gave. */
export interface Timing<Result> {
  readonly ms: number;
  readonly result: Result;
}

/** The baseline's rule: the best of at most 20 runs, stopping once they have taken half a second. */
export async function bestOf<Result>(job: () => Result | Promise<Result>, budgetMs = 500): Promise<Timing<Result>> {
  const times: number[] = [];
  for (;;) {
    const start = performance.now();
    const result = await job();
    times.push(performance.now() - start);
    if (times.length >= 20 || times.reduce((sum, ms) => sum + ms) >= budgetMs)
      return { ms: Math.min(...times), result };
  }
}

/** Times a job after one untimed round of the same, in which the JavaScript engine compiles it. */
export async function warmBestOf<Result>(job: () => Result | Promise<Result>): Promise<Timing<Result>> {
  await bestOf(job);
  return bestOf(job);
}

/** The best time of a short job that is run for half a second. */
export function shortestMs(run: () => unknown): number {
  let shortest = Infinity;
  for (let start = performance.now(), end = start + 500; start < end; start = performance.now()) {
    run();
    shortest = Math.min(shortest, performance.now() - start);
  }
  return shortest;
}
