export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Calls per CPU second, after as long again of warming up. */
export function callsPerSecond(call: () => void, seconds: number): number {
  let rate = 0;
  let batch = 1;
  for (let pass = 0; pass < 2; pass++) {
    const start = cpuSeconds();
    let calls = 0;
    let elapsed = 0;
    while (elapsed < seconds) {
      for (let index = 0; index < batch; index++) call();
      calls += batch;
      const before = elapsed;
      elapsed = cpuSeconds() - start;
      // Reading the clock must cost nothing beside a batch.
      if (elapsed - before < seconds / 50) batch *= 2;
    }
    rate = calls / elapsed;
  }
  return rate;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}
