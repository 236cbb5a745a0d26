import { existsSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';

/**
 * Gives an import from src/ the file that was built from it. Node loads that itself, and a game
 * then runs twice as fast as under Vitest's loader. `npm test` asks for this, having just built.
 */
const useBuild: Plugin = {
  name: 'use-build',
  enforce: 'pre',
  resolveId(source, importer) {
    if (!importer || !source.startsWith('.')) return;
    const path = relative('src', resolve(dirname(importer), source));
    const built = resolve('dist', path.replace(/\.ts$/, '.js'));
    if (!path.startsWith('..') && existsSync(built)) return built;
  },
};

interface Effort {
  /** Cases for each property. */
  runs: number;
  /** Online matches between bots. */
  matches: number;
  testTimeout: number;
}

export const configure = ({ runs, matches, testTimeout }: Effort) =>
  defineConfig({
    plugins: process.env.CAROM_TEST_BUILD ? [useBuild] : [],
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
            exclude: ['test/{hardware,engines,system}/**'],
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
            include: ['test/{engines,system}/*.test.ts'],
            sequence: { groupOrder: 2 },
            testTimeout: 180_000,
          },
        },
      ],
    },
  });

export default configure({ runs: 300, matches: 12, testTimeout: 60_000 });
