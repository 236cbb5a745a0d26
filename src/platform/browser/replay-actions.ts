// Watching, saving and sharing replays. The file format is fetched only when it is needed.
import type { Replays } from '../../player/screens.js';
import type { GameSaves } from '../../saves/game-saves.js';
import type { Replay } from '../../session/replay/replay.js';
import { messageOf } from './errors.js';

export interface ReplayActions extends Replays {
  open: (replay: Replay) => void;
  saveFile: (replay: Replay) => void;
  copy: ((replay: Replay) => void) | undefined;
}

export interface ReplayContext {
  name: string;
  saves: GameSaves;
  linkTo: ((text: string) => string) | undefined;
  notify: (notice: string) => void;
  watch: (replay: Replay) => Promise<void>;
}

const loadFiles = (): Promise<typeof import('./replay-files.js')> => import('./replay-files.js');

export function createReplayActions({
  name,
  saves,
  linkTo,
  notify,
  watch,
}: ReplayContext): ReplayActions {
  function attempt(what: string, job: () => Promise<unknown>): void {
    job().catch((error: unknown) => notify(`Could not ${what}: ${messageOf(error)}.`));
  }

  const open = (replay: Replay): void => attempt('show the replay', () => watch(replay));
  const saveFile = (replay: Replay): void =>
    attempt('save the replay', async () => (await loadFiles()).downloadReplay(replay));
  const copy =
    linkTo &&
    ((replay: Replay): void =>
      attempt('copy a link', async () => {
        await (await loadFiles()).copyReplayLink(replay, linkTo);
        notify('The link is copied. It holds the whole replay.');
      }));

  return {
    saveFile,
    copy,
    open,
    watch: (match) => open(match.replay(name)),
    save: (match) => saveFile(match.replay(name)),
    copyLink: copy && ((match) => copy(match.replay(name))),
    keepBest(match, ranking, value) {
      const replay = match.replay(name);
      attempt('keep the replay', async () =>
        saves.offerBestReplay(ranking, value, (await loadFiles()).encodeReplay(replay)),
      );
    },
    watchBest: (ranking) =>
      attempt('show your best', async () => {
        const file = await saves.loadBestReplay(ranking);
        if (!file) throw new Error('its replay was not kept');
        await watch((await loadFiles()).decodeReplay(file));
      }),
  };
}
