import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBackup, restoreAll, writeBackup } from '../../src/saves/backup.js';
import { jsonMutation, mutatedBytes, unlessRefused } from '../mutations.js';

const fixture = (name: string) => JSON.parse(readFileSync(`test/saves/fixtures/${name}`, 'utf8'));
const BACKUP = fixture('backup-1.json');
BACKUP.records.push(
  ...Object.entries(fixture('version-1.json')),
  ['progress/a', { version: 1, value: [['One', 3]] }],
  [
    'underway/a',
    { version: 1, value: { level: 1, ticks: 5, seed: 1, options: {}, setup: {}, tracks: [] } },
  ],
  [
    'set/own-1',
    { version: 2, value: { ...fixture('set-2.json').value, bytes: { base64: 'Qg==' } } },
  ],
);
const TEXT = JSON.stringify(BACKUP);
const backupOf = (value: string) =>
  `{"format":"carom-backup","version":1,"records":[["best/a",{"version":1,"value":${value}}]]}`;

async function restored(...backups) {
  const data = new Map();
  const store = {
    get: async (key) => data.get(key),
    update: async (key, change) => void data.set(key, change(data.get(key))),
  };
  for (const records of backups) await restoreAll(store, records);
  return data;
}

test.each([
  ['bytes', mutatedBytes([Buffer.from(TEXT)], ['[', '"', '\\', 'e999', '1']).map(String)],
  [
    'values',
    jsonMutation.map((mutate) => JSON.stringify({ ...BACKUP, records: mutate(BACKUP.records) })),
  ],
])(
  'a backup with mutated %s is refused, or merges and can be backed up again',
  async (_, texts) => {
    const own = readBackup(TEXT);
    await fc.assert(
      fc.asyncProperty(texts, async (text) => {
        const records = unlessRefused(() => readBackup(text));
        if (!records) return;
        const data = await restored(own, records);
        expect([...data.keys()]).toEqual(expect.arrayContaining(own.map(([key]) => key)));
        expect(readBackup(writeBackup([...data]))).toEqual([...data]);
      }),
    );
  },
);

test('an infinite best, which could never be beaten, is refused', () => {
  expect(() => readBackup(backupOf('{"usual":1e999}'))).toThrow('not a Carom backup');
});

test('a best below 0 is not raised by restoring it twice', async () => {
  const records = readBackup(backupOf('{"usual":-5}'));
  expect((await restored(records, records)).get('best/a').value).toEqual({ usual: -5 });
});

test.each([
  ['deep', `${'['.repeat(1000)}${']'.repeat(1000)}`],
  ['wide', `[${'0,'.repeat(5e6)}0]`],
])('a backup too %s to be real is refused before it is built', (_, value) => {
  expect(() => void readBackup(backupOf(value))).toThrow('too intricate');
});

test('a newer backup is called newer, however its records are laid out', () => {
  expect(() => readBackup('{"format":"carom-backup","version":2,"records":{}}')).toThrow('newer');
});

test("Node's buffers come back as bytes", () => {
  expect(readBackup(writeBackup([['a', Buffer.of(1, 2)]]))).toEqual([['a', Uint8Array.of(1, 2)]]);
});
