import { existsSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { MOST_MEGABYTES } from '../../session/replay/envelope.js';
import { isReplayFile } from '../../session/replay/signature.js';
import { decodeReplay, encodeReplay } from '../../session/replay/format.js';
import type { Replay } from '../../session/replay/replay.js';
import { naming } from './errors.js';
import { readBytes, readStart } from './files.js';
import { checkOutputFile } from './outputs.js';

export function readReplay(name: string): Promise<Replay> {
  return naming(name, async () => decodeReplay(await readBytes(name, MOST_MEGABYTES)));
}

/** Throws if a replay cannot be written here, or would destroy something else. */
export function checkReplayTarget(name: string): Promise<void> {
  return naming(name, async () => {
    await checkOutputFile(name);
    if (existsSync(name) && !isReplayFile(await readStart(name, 16))) {
      throw new Error('it is there already and is not a replay, so it is left as it is');
    }
  });
}

export async function writeReplay(name: string, replay: Replay): Promise<void> {
  await checkReplayTarget(name);
  await naming(name, () => writeFileAtomic(name, Buffer.from(encodeReplay(replay))));
}
