import { EXTENSION, isReplayFile } from '../../session/replay/signature.js';
import { navigate } from './navigation.js';
import { linkTo } from './routes.js';
import type { FileOrEntry } from './sets/sources.js';

export function openDroppedFiles(event: DragEvent): void {
  const { files = [], items = [] } = event.dataTransfer ?? {};
  if (files.length === 0) return;
  event.preventDefault();
  // These can be asked for only during the event.
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
  openFiles([...files], entries);
}

/** Goes to the page that takes these files. `levelFiles` are the same, where they may be folders. */
export function openFiles(files: File[], levelFiles: readonly FileOrEntry[] = files): void {
  void pageFor(files).then((page) => navigate(linkTo(page, {}), { file: files[0], levelFiles }));
}

async function pageFor([file, ...others]: readonly File[]): Promise<'sets' | 'data' | 'replay'> {
  if (!file || others.length > 0) return 'sets';
  if (file.name.endsWith('.json')) return 'data';
  return (await isReplay(file)) ? 'replay' : 'sets';
}

async function isReplay(file: File): Promise<boolean> {
  if (file.name.endsWith(EXTENSION)) return true;
  // A folder cannot be read.
  return file
    .slice(0, 16)
    .arrayBuffer()
    .then(
      (start) => isReplayFile(new Uint8Array(start)),
      () => false,
    );
}
