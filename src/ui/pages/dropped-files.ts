import { EXTENSION } from '../../session/replay/format.js';
import { isReplayFile } from '../../session/replay/envelope.js';
import { DATA, replayAddress, SETS } from './routes.js';

/** The address of the page that opens these files. */
export async function addressFor([file, ...others]: readonly File[]): Promise<string> {
  if (!file || others.length > 0) return SETS;
  if (file.name.endsWith('.json')) return DATA;
  return (await isReplay(file)) ? replayAddress('') : SETS;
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
