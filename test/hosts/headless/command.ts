import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

export const folder = mkdtempSync(join(tmpdir(), 'carom-'));
afterAll(() => rmSync(folder, { recursive: true }));

export function carom(...words: string[]) {
  return spawnSync(process.execPath, ['dist/cli.js', ...words], {
    encoding: 'utf8',
    timeout: 30_000,
  });
}

export const json = (...words: string[]) => JSON.parse(carom(...words, '--json').stdout);

export function file(name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
