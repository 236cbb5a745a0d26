// Where level files come from: a chooser, a drop, or `carom play --levels`.
import * as v from 'valibot';
import { MOST_LEVEL_FILES, MOST_LEVEL_MEGABYTES } from '../../../contract/loading.js';

export interface Source {
  name: string;
  read(): Promise<Uint8Array>;
}

export type FileOrEntry = File | FileSystemEntry;

/** Folders are opened, and hidden files in them left out. */
export async function sourcesOf(items: readonly FileOrEntry[]): Promise<Source[]> {
  const sources: Source[] = [];
  const waiting = [...items];
  for (const next of waiting) {
    if (waiting.length > MOST_LEVEL_FILES)
      throw new Error(`there are over ${MOST_LEVEL_FILES} files`);
    const path = next instanceof File ? next.webkitRelativePath : next.fullPath.slice(1);
    if (path.includes('/.')) continue;
    if (isFolder(next)) waiting.push(...(await listFolder(next)));
    else sources.push({ name: next.name, read: async () => readFile(await fileOf(next)) });
  }
  return sources;
}

export async function servedSources(): Promise<Source[]> {
  const get = async (path: string): Promise<Response> => {
    const response = await fetch(`./served/${path}`);
    if (!response.ok) throw new Error('the server has none; start it with --levels');
    return response;
  };
  const names = v.parse(v.array(v.string()), await (await get('names')).json());
  return names.map((name, index) => ({
    name,
    read: async () => new Uint8Array(await (await get(`${index}`)).arrayBuffer()),
  }));
}

function isFolder(item: FileOrEntry): item is FileSystemDirectoryEntry {
  return !(item instanceof File) && item.isDirectory;
}

/** A reader gives a hundred entries at a time. */
async function listFolder(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  while (entries.length <= MOST_LEVEL_FILES) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (more.length === 0) break;
    entries.push(...more);
  }
  return entries;
}

async function fileOf(item: FileOrEntry): Promise<File> {
  if (item instanceof File) return item;
  // An entry that is no folder is a file.
  return new Promise((resolve, reject) => (item as FileSystemFileEntry).file(resolve, reject));
}

export async function readFile(file: File): Promise<Uint8Array> {
  if (file.size > MOST_LEVEL_MEGABYTES * 2 ** 20)
    throw new Error(`${file.name}: the file is over the limit of ${MOST_LEVEL_MEGABYTES} MB`);
  return new Uint8Array(await file.arrayBuffer());
}
