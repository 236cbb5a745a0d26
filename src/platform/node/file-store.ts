// Keeps each record as a JSON file, replaced whole, so that a power cut leaves the old or the new.
import { existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import envPaths from 'env-paths';
import writeFileAtomic from 'write-file-atomic';
import type { Store } from '../../saves/store.js';
import { withLock } from './file-lock.js';

export const DATA_FOLDER = envPaths('carom', { suffix: '' }).data;

export interface FileStore extends Store {
  /** Resolves when all that was asked for has been written, or has failed. */
  settled(): Promise<void>;
}

export function createFileStore(folder: string): FileStore {
  const fileOf = (key: string): string =>
    join(folder, `${key.split('/').map(encodeURIComponent).join('+')}.json`);
  let queue = Promise.resolve();

  async function get(key: string): Promise<unknown> {
    if (!existsSync(fileOf(key))) return undefined;
    const text = await readFile(fileOf(key), 'utf8');
    try {
      return JSON.parse(text);
    } catch {
      // As text it is no valid record, so it is reported as damaged, and kept.
      return text;
    }
  }

  async function write(key: string, change: (stored: unknown) => unknown): Promise<void> {
    await mkdir(folder, { recursive: true });
    // Another program may share the folder, and must not save between this read and this write.
    await withLock(fileOf(key), async () => {
      const stored = await get(key);
      const text = JSON.stringify(change(stored));
      if (text !== JSON.stringify(stored)) await writeFileAtomic(fileOf(key), `${text}\n`);
    });
  }

  return {
    get,
    update(key, change) {
      const written = queue.then(() => write(key, change));
      queue = written.catch(() => undefined);
      return written;
    },
    settled: () => queue,
  };
}
