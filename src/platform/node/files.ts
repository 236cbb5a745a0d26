import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { MOST_LEVEL_FILES, MOST_LEVEL_MEGABYTES, type LevelFile } from '../../contract/loading.js';
import { describeError, naming } from './errors.js';

export function readStart(name: string, bytes: number): Promise<Uint8Array> {
  return buffer(createReadStream(name, { end: bytes - 1 }));
}

export async function readBytes(name: string, mostMegabytes: number): Promise<Uint8Array> {
  const most = mostMegabytes * 2 ** 20;
  // Reading one byte past the limit finds a file that is too big, even an endless one.
  const bytes = await readStart(name, most + 1);
  if (bytes.length > most) throw new Error(`the file is over the limit of ${mostMegabytes} MB`);
  return bytes;
}

export function openLevelFile(name: string): Promise<LevelFile> {
  return naming(name, async () => ({ name, bytes: await readBytes(name, MOST_LEVEL_MEGABYTES) }));
}

/**
 * Each name itself, or for a folder the files in it and below it, less the hidden ones. With
 * `onProblem`, a folder that is empty or cannot be read does not stop the others.
 */
export async function listFiles(
  names: readonly string[],
  onProblem?: (cause: string) => void,
): Promise<string[]> {
  const lists = names.map(async (name) => {
    const isFolder = await stat(name).then(
      (found) => found.isDirectory(),
      () => false,
    );
    if (!isFolder) return [name];
    try {
      const files = await naming(name, () => listFolder(name, []));
      if (files.length === 0) throw new Error(`${name}: the folder has no files`);
      return files;
    } catch (error) {
      if (!onProblem) throw error;
      onProblem(describeError(error));
      return [];
    }
  });
  return (await Promise.all(lists)).flat();
}

async function listFolder(folder: string, files: string[]): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => a.name.localeCompare(b.name, 'en'))) {
    if (entry.name.startsWith('.')) continue;
    if (entry.isDirectory()) await listFolder(join(folder, entry.name), files);
    else if (entry.isFile() || entry.isSymbolicLink()) files.push(join(folder, entry.name));
    if (files.length > MOST_LEVEL_FILES) throw new Error(`it has over ${MOST_LEVEL_FILES} files`);
  }
  return files;
}

/** It runs the file, so it is only for one that the user has named. */
export function importFile(name: string): Promise<unknown> {
  return naming(name, async () => {
    await stat(name);
    if (/ts$/i.test(name)) throw new Error('compile it to JavaScript first, with tsc');
    return import(pathToFileURL(name).href) as Promise<unknown>;
  });
}
