import copyText from 'clipboard-copy';
import { decodeReplay, encodeReplay, EXTENSION } from '../../session/replay/format.js';
import { toLinkText } from '../../session/replay/link.js';
import type { Replay } from '../../session/replay/replay.js';
import { download } from './download.js';

export { decodeReplay, encodeReplay };

export function downloadReplay(replay: Replay): void {
  const name = `${replay.name}-${replay.result.score}`.replace(/[^a-z\d]+/gi, '-');
  download(new Blob([encodeReplay(replay)]), name + EXTENSION);
}

export function copyReplayLink(replay: Replay, linkTo: (text: string) => string): Promise<void> {
  return copyText(linkTo(toLinkText(encodeReplay(replay))));
}
