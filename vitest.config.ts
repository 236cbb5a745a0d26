import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, relative, resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/**
 * Gives an import from src/ the file that was built from it. Node loads that itself, and a game
 * then runs twice as fast as under Vitest's loader. `npm test` asks for this, having just built.
 */
const useBuild: Plugin = {
  name: 'use-build',
  enforce: 'pre',
  resolveId(source, importer) {
    if (!importer || !/^[./]/.test(source)) return;
    // An import whose name is computed comes as a path from the project's root.
    const file = source.startsWith('/src/') ? `.${source}` : resolve(dirname(importer), source);
    const path = relative('src', file);
    const built = resolve('dist', path.replace(/\.ts$/, '.js'));
    if (!path.startsWith('..') && existsSync(built)) return built;
  },
};

const LONGEST = /(pi-devices|conformance|opponent|serial|goldens|playback|matches)\.test\.ts$/;

/** A long file that starts last would leave the other cores idle. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (LONGEST.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((one, other) => rank(one) - rank(other));
  }
}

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
      // Some tests mostly wait for other programs, so there is room for one more.
      maxWorkers: availableParallelism() + 1,
      sequence: { sequencer: LongestFirst },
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
          // These talk to programs in real time.
          extends: true,
          test: {
            name: 'hardware',
            include: ['test/hardware/*.test.ts'],
            expect: { poll: { timeout: 15_000, interval: 20 } },
          },
        },
        {
          extends: true,
          test: {
            name: 'system',
            include: ['test/{engines,system}/*.test.ts'],
            testTimeout: 180_000,
          },
        },
      ],
    },
  });

export default configure({ runs: 300, matches: 12, testTimeout: 60_000 });
