// Level files far larger than any that comes with Carom.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const TOKENS = ['R', 'O', 'Y', 'G', 'B', 'R+scatter', 'Y', 'G'];

function grid(columns: number, rows: number, shift = 0): string {
  const row = (y: number): string =>
    Array.from({ length: columns }, (_, x) => TOKENS[(x * y + x + shift) % TOKENS.length]).join(
      ' ',
    );
  return Array.from({ length: rows }, (_, y) => row(y)).join('\n');
}

export interface Inputs {
  folder: string;
  /** A file of one level, with 1,000 bricks for each unit of `scale`. */
  wall(scale: number): string;
  /** A file of 500 levels for each unit. */
  set(scale: number): string;
}

export async function withInputs<Result>(
  job: (inputs: Inputs) => Result | Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'carom-bench-'));
  function write(name: string, levels: string[]): string {
    const text = levels.map((level, at) => `level: Level ${at + 1}\n${level}\n`).join('\n');
    writeFileSync(join(folder, `${name}.txt`), `set: ${name}\nrules: campaign\n\n${text}`);
    return join(folder, `${name}.txt`);
  }
  const side = (scale: number): number => Math.round(Math.sqrt(1000 * scale));
  try {
    return await job({
      folder,
      wall: (scale) => write(`wall-${scale}`, [grid(side(scale), side(scale))]),
      set: (scale) =>
        write(
          `set-${scale}`,
          Array.from({ length: 500 * scale }, (_, at) => grid(13, 8, at)),
        ),
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
