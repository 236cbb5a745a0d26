// Watching, saving and sharing replays.
import copyText from 'clipboard-copy';
import type { Replays } from '../../player/replays.js';
import type { Results } from '../../saves/results.js';
import { decodeReplay, encodeReplay, EXTENSION } from '../../session/replay/format.js';
import { toLinkText } from '../../session/replay/link.js';
import type { Replay } from '../../session/replay/replay.js';
import { download } from './download.js';
import { messageOf } from './errors.js';
import type { Notices } from './notices.js';

export interface ReplayActions extends Replays {
  open: (replay: Replay) => void;
  saveFile: (replay: Replay) => void;
  copy: ((replay: Replay) => void) | undefined;
}

export interface ReplayContext {
  name: string;
  results: Results;
  linkTo: ((text: string) => string) | undefined;
  notices: Notices;
  watch: (replay: Replay) => Promise<void>;
}

export function createReplayActions({
  name,
  results,
  linkTo,
  notices,
  watch,
}: ReplayContext): ReplayActions {
  /** The job starts at once: Safari copies only within the click, and a closing page has no later. */
  function attempt(what: string, job: () => unknown): void {
    notices.withdraw(what);
    new Promise((resolve) => resolve(job())).catch((error: unknown) =>
      notices.notify(`Could not ${what}: ${messageOf(error)}.`, what),
    );
  }

  function watchFile(file: Uint8Array | undefined): Promise<void> {
    if (!file) throw new Error('its replay was not kept');
    return watch(decodeReplay(file));
  }

  const open = (replay: Replay): void => attempt('show the replay', () => watch(replay));
  const saveFile = (replay: Replay): void =>
    attempt('save the replay', () => {
      const stem = `${replay.name}-${replay.result.score}`.replace(/[^a-z\d]+/gi, '-');
      download(new Blob([encodeReplay(replay)]), stem + EXTENSION);
    });
  const copy =
    linkTo &&
    ((replay: Replay): void =>
      attempt('copy a link', async () => {
        await copyText(linkTo(toLinkText(encodeReplay(replay))));
        notices.tell('The link is copied. It holds the whole replay.');
      }));

  return {
    saveFile,
    copy,
    open,
    watch: (match) => open(match.replay(name)),
    save: (match) => saveFile(match.replay(name)),
    copyLink: copy && ((match) => copy(match.replay(name))),
    keepBest: (match, ranking, value) =>
      attempt('keep the replay', () =>
        results.offerBestReplay(ranking, value, encodeReplay(match.replay(name))),
      ),
    keepLast: (match) =>
      attempt('keep the replay', () => results.saveLastReplay(encodeReplay(match.replay(name)))),
    watchBest: (ranking) =>
      attempt('show your best', async () => watchFile(await results.loadBestReplay(ranking))),
    watchLast: () => attempt('show your last game', () => watchFile(results.lastReplay)),
  };
}
