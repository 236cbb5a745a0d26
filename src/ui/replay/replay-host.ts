// Saving and sharing replays from a page.
import copyText from 'clipboard-copy';
import { download } from '../../platform/browser/download.js';
import { messageOf } from '../../platform/browser/errors.js';
import { timeSlice } from '../../platform/browser/frame-loop.js';
import type { ReplayCodec, ReplayHost } from '../../player/mode.js';
import { EXTENSION } from '../../session/replay/signature.js';
import type { Notices } from '../notices.js';

const SLICE_MS = 10;

let fetched: ReplayCodec | undefined;

/** The compressor is large, and no game needs it before its first serve. */
export async function fetchReplayCodec(): Promise<ReplayCodec> {
  return (fetched ??= await import('../../session/replay/codec.js'));
}

export function createReplayHost(
  name: string,
  notices: Notices,
  linkTo?: (text: string) => string,
): ReplayHost {
  function attempt(what: string, job: (codec: ReplayCodec) => unknown): void {
    notices.withdraw(what);
    // It does not wait unless it must: Safari copies only within a click, and a closing page has no later.
    const doing = async (): Promise<unknown> => job(fetched ?? (await fetchReplayCodec()));
    doing().catch((error: unknown) =>
      notices.notify(`Could not ${what}: ${messageOf(error)}.`, what),
    );
  }

  return {
    name,
    attempt,
    newTimeSlice: () => timeSlice(SLICE_MS),
    saveFile: (replay) =>
      attempt('save the replay', ({ encodeReplay }) => {
        const stem = `${replay.name}-${replay.result.score}`.replace(/[^a-z\d]+/gi, '-');
        download(new Blob([encodeReplay(replay)]), stem + EXTENSION);
      }),
    copyLink:
      linkTo &&
      ((replay) =>
        attempt('copy a link', async ({ encodeReplay, toLinkText }) => {
          await copyText(linkTo(toLinkText(encodeReplay(replay))));
          notices.tell('The link is copied. It holds the whole replay.');
        })),
  };
}
