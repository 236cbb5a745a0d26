import fc from 'fast-check';

// `npm run soak` raises the number of runs, and SEED tries other cases.
fc.configureGlobal({
  seed: Number(process.env.SEED ?? 1),
  numRuns: Number(process.env.RUNS),
});
