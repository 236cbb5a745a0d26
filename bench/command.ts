// Each command from start to exit, on a large input and on one ten times the size.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withInputs } from './large-inputs.js';
import { createTable } from './table.js';
import { median } from './timing.js';

const COMMAND = fileURLToPath(new URL('../dist/cli.js', import.meta.url));

function time(words: () => (string | number)[], rounds = 3): number {
  return median(
    Array.from({ length: rounds }, () => {
      const given = words().map(String);
      const start = performance.now();
      execFileSync(process.execPath, [COMMAND, ...given], {
        stdio: ['ignore', 'ignore', 'inherit'],
      });
      return performance.now() - start;
    }),
  );
}

/** Returns whether every target was met. */
export function benchCommand(): Promise<boolean> {
  const table = createTable('The command: ms at one and ten times the size');
  const help = time(() => ['--help'], 9);
  table.row('--help', help.toFixed(0), ['under 150 ms', help < 150]);
  return withInputs(({ folder, wall, set }) => {
    const replay = (scale: number): string => join(folder, `${scale}.carom`);
    const simulate = (file: string) => ['simulate', 'bricks', '--levels', file, '--seconds', 60];
    const jobs: Record<string, (scale: number) => (string | number)[]> = {
      'check, 500 levels': (scale) => ['check', set(scale)],
      'simulate a minute, 500 levels': (scale) => simulate(set(scale)),
      'simulate a minute, 1,000 bricks': (scale) => simulate(wall(scale)),
      'simulate a minute, 1,000 balls': (scale) => [
        'simulate',
        'bounce',
        '--option',
        `balls=${1000 * scale}`,
        '--seconds',
        60,
      ],
      'record 36 minutes': (scale) => [
        'simulate',
        'bounce',
        '--option',
        'balls=20',
        '--seconds',
        2160 * scale,
        '--record',
        replay(scale),
      ],
      'replay them': (scale) => ['replay', replay(scale)],
      'inspect a second of them': (scale) => [
        'inspect',
        replay(1),
        '--from',
        10,
        '--to',
        10 + scale,
        '--out',
        join(folder, randomUUID()),
      ],
    };
    for (const [name, words] of Object.entries(jobs)) {
      const [small, large] = [1, 10].map((scale) => time(() => words(scale)));
      table.row(name, `${small.toFixed(0)} and ${large.toFixed(0)}`, [
        'under 12 times as long',
        large < 12 * small,
      ]);
    }
    return table.metAll;
  });
}
