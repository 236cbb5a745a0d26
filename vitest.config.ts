import { defineConfig } from 'vitest/config';

interface Effort {
  /** Cases for each property. */
  runs: number;
  /** Online matches between bots. */
  matches: number;
  testTimeout: number;
}

export const configure = ({ runs, matches, testTimeout }: Effort) =>
  defineConfig({
    test: {
      setupFiles: ['test/seed.ts'],
      env: { RUNS: `${runs}`, MATCHES: `${matches}` },
      testTimeout,
      maxWorkers: '100%',
      // Node runs the build itself, which is much quicker than through Vitest's loader.
      server: { deps: { external: [/\/dist\//] } },
      projects: [
        {
          extends: true,
          test: {
            name: 'logic',
            include: ['test/**/*.test.ts'],
            exclude: ['test/{hardware,system}/**', '**/node_modules/**'],
          },
        },
        {
          // These talk to programs in real time, so they wait until the heavy tests are done.
          extends: true,
          test: {
            name: 'hardware',
            include: ['test/hardware/*.test.ts'],
            sequence: { groupOrder: 1 },
            expect: { poll: { timeout: 15_000, interval: 20 } },
          },
        },
        {
          extends: true,
          test: {
            name: 'system',
            include: ['test/system/*.test.ts'],
            fileParallelism: false,
            sequence: { groupOrder: 2 },
            testTimeout: 180_000,
          },
        },
      ],
    },
  });

export default configure({ runs: 300, matches: 12, testTimeout: 60_000 });
