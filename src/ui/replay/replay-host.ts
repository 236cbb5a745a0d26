// Saving and sharing replays from a page.
import copyText from 'clipboard-copy';
import { download } from '../../platform/browser/download.js';
import { messageOf } from '../../platform/browser/errors.js';
import { timeSlice } from '../../platform/browser/frame-loop.js';
import type { ReplayHost } from '../../player/mode.js';
import { encodeReplay, EXTENSION } from '../../session/replay/format.js';
import { toLinkText } from '../../session/replay/link.js';
import type { Notices } from '../notices.js';

const SLICE_MS = 10;

export function createReplayHost(
  name: string,
  notices: Notices,
  linkTo?: (text: string) => string,
): ReplayHost {
  /** The job starts at once: Safari copies only within the click, and a closing page has no later. */
  function attempt(what: string, job: () => unknown): void {
    notices.withdraw(what);
    new Promise((resolve) => resolve(job())).catch((error: unknown) =>
      notices.notify(`Could not ${what}: ${messageOf(error)}.`, what),
    );
  }

  return {
    name,
    attempt,
    newTimeSlice: () => timeSlice(SLICE_MS),
    saveFile: (replay) =>
      attempt('save the replay', () => {
        const stem = `${replay.name}-${replay.result.score}`.replace(/[^a-z\d]+/gi, '-');
        download(new Blob([encodeReplay(replay)]), stem + EXTENSION);
      }),
    copyLink:
      linkTo &&
      ((replay) =>
        attempt('copy a link', async () => {
          await copyText(linkTo(toLinkText(encodeReplay(replay))));
          notices.tell('The link is copied. It holds the whole replay.');
        })),
  };
}
