import { defineConfig } from 'vitest/config';

// Not a mode, which a project does not inherit.
const isSoak = process.env.SOAK === '1';

export default defineConfig({
  test: {
    setupFiles: ['test/seed.ts'],
    env: { RUNS: isSoak ? '30000' : '300', MATCHES: isSoak ? '1000' : '12' },
    testTimeout: isSoak ? 600_000 : 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'logic',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{hardware,engines}/**'],
          maxWorkers: '100%',
        },
      },
      {
        // These talk to programs in real time, so they have the machine to themselves.
        extends: true,
        test: {
          name: 'hardware',
          include: ['test/hardware/*.test.ts'],
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          expect: { poll: { timeout: 15_000, interval: 20 } },
        },
      },
    ],
  },
});
