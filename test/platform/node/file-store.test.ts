import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { createFileStore } from '../../../src/platform/node/file-store.js';
import { openGameSaves } from '../../../src/saves/game-saves.js';

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'carom-saves-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function open(folder: string, name = 'bricks/pibreaker') {
  const troubles = new Set();
  const saves = openGameSaves(createFileStore(folder), name, (trouble) => troubles.add(trouble));
  await saves.refresh();
  return { saves, troubles };
}

test('version 1 of the data folder opens whole', async () => {
  const folder = newFolder();
  cpSync('test/saves/fixtures/folder-1', folder, { recursive: true });
  const { saves, troubles } = await open(folder, 'matrix/dots');
  expect([
    saves.results.best('speed=original'),
    saves.options,
    saves.isMuted,
    troubles.size,
  ]).toEqual([12, { speed: 'original' }, true, 0]);
});

test('saves made all at once land in order', async () => {
  const folder = newFolder();
  const { saves } = await open(folder);
  await Promise.all([saves.saveOption('a', 1), saves.saveOption('b', 2), saves.saveOption('a', 3)]);
  expect((await open(folder)).saves.options).toEqual({ a: 3, b: 2 });
});

test('two writers on one folder lose nothing of each other', async () => {
  const folder = newFolder();
  const stores = [createFileStore(folder), createFileStore(folder)];
  await Promise.all(
    stores.flatMap((store) =>
      Array.from({ length: 10 }, () => store.update('count', (count = 0) => count + 1)),
    ),
  );
  expect([await stores[0].get('count'), readdirSync(folder)]).toEqual([20, ['count.json']]);
});

test.each([
  ['the past', -3600],
  ['the future, by a clock that was put back', 3600],
])('a lock left by a power cut in %s does not block saving', async (_, seconds) => {
  const folder = newFolder();
  const lock = join(folder, 'count.json.lock');
  mkdirSync(lock);
  utimesSync(lock, 0, Date.now() / 1000 + seconds);
  const store = createFileStore(folder);
  await store.update('count', () => 1);
  expect(await store.get('count')).toBe(1);
});

test('a damaged file is reported, and kept inside the one that replaces it', async () => {
  const folder = newFolder();
  const file = join(folder, 'best+bricks+pibreaker.json');
  writeFileSync(file, '{"version":1,"value":{"usual":4');
  const { saves, troubles } = await open(folder);
  await saves.results.offer('usual', 1, 2);
  expect([...troubles]).toEqual(['damaged']);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({
    value: { usual: 2 },
    damaged: '{"version":1,"value":{"usual":4',
  });
});

test('a program killed in the middle of saving leaves a whole record', async () => {
  const code = `
    const { createFileStore } = await import('./dist/platform/node/file-store.js');
    const store = createFileStore(process.argv[1]);
    for (let usual = 1; ; usual++) {
      await store.update('best/bricks/pibreaker', () => ({ version: 1, value: { usual } }));
      console.log(usual);
    }`;
  for (const delayMs of [0, 3, 7, 13]) {
    // In one folder, each would wait for the last one's lock to go stale.
    const folder = newFolder();
    const child = spawn(process.execPath, ['--input-type=module', '-e', code, folder]);
    await once(child.stdout, 'data');
    await sleep(delayMs);
    child.kill('SIGKILL');
    await once(child, 'close');
    const { saves, troubles } = await open(folder);
    expect([saves.results.best('usual') > 0, troubles.size]).toEqual([true, 0]);
  }
});
