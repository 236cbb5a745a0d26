import type { Game, Playable } from '../../contract/game.js';
import type { OptionValue, OptionValues } from '../../contract/options.js';
import { parseSetup } from '../../contract/schemas.js';
import { chooseValues } from '../../player/arrangement.js';
import type { Player, PlayerHost } from '../../player/interface.js';
import { createPlayer } from '../../player/player.js';
import { newSeed } from '../../player/seeds.js';
import { openGameSaves, withoutResults } from '../../saves/game-saves.js';
import { TROUBLE_MESSAGES, type Trouble } from '../../saves/record.js';
import { nameFaults } from '../../session/faults.js';
import { playableOf, type Replay } from '../../session/replay/replay.js';
import { openBrowserStore } from './browser-store.js';
import { showFault } from './fault-screen.js';
import { prefersStillness } from './frame-loop.js';
import { withJournal } from './journal.js';
import { createNotices, type Notices } from './notices.js';
import type { OwnPicture } from './own-picture.js';
import { createReplayActions, type ReplayActions } from './replay-actions.js';
import { createSpeaker } from './speaker.js';
import type { Shell } from './shell.js';
import { showPlayer } from './stage.js';

export interface MountOptions {
  title?: string;
  /** A line under the title on the start screen. */
  tagline?: string;
  /** The name that options and best results are kept under. By default, the title. */
  saveAs?: string;
  /** Keeps results apart from those of other levels for the same game. */
  edition?: string;
  /** For levels that can be edited: an id for each, which its stars and saved games follow. */
  levelIds?: readonly string[];
  /** Asked before each new game. Return true when you are mounting a newer one in its place. */
  renew?: () => boolean;
  /** Keeps no results at all. */
  isTrial?: boolean;
  /** More for the start screen to offer. */
  actions?: readonly { label: string; run: () => void }[];
  /** Values for the game's options, over the saved ones. A bad one gets a notice. */
  options?: Readonly<Record<string, unknown>>;
  /** Called when the player changes an option. */
  onOption?: (name: string, value: OptionValue) => void;
  /** The first screen: `start` by default. */
  opensAt?: 'start' | 'game' | 'options';
  /** With `opensAt: 'game'`, the level to play, counted from 1. */
  level?: number;
  /** A replay of this game to open first. */
  replay?: Replay;
  /** Makes a link out of a replay's text. With it, the menus offer to copy one. */
  linkTo?: (text: string) => string;
  /** Gives the menus a Quit, which calls this. */
  quit?: () => void;
}

export interface Mounted {
  /** Stops the game, and leaves the element empty. */
  unmount(): void;
}

/** Storage that has not answered by now is not waited for. */
const STORAGE_PATIENCE_MS = 1500;

export type MakePlayer = (
  base: Playable,
  values: OptionValues,
  host: PlayerHost & { replays: ReplayActions; closeReplay: () => void } & Pick<
      Notices,
      'notify' | 'tell' | 'withdraw'
    >,
) => Player;

/** Plays a game in `element`, which it fills, with menus, controls, sound and saved results. */
export function mount<Setup, State>(
  element: HTMLElement,
  game: Game<Setup, State>,
  setup: Setup,
  options: MountOptions = {},
): Mounted {
  const named = nameFaults(game, options.title ?? 'Carom');
  return mountPlayer(element, { game: named, setup: parseSetup(game.setupSchema, setup) }, options);
}

/** The same for a set-up that is known to be sound, with a choice of who runs the game. */
export function mountPlayer(
  element: HTMLElement,
  base: Playable,
  mountOptions: MountOptions,
  makePlayer?: MakePlayer,
): Mounted {
  const {
    title = 'Carom',
    tagline,
    saveAs = title,
    options = {},
    onOption,
    replay,
    linkTo,
    quit,
  } = mountOptions;
  const { game } = base;
  // Checked here too, so that a bad replay throws to the caller before anything is shown.
  if (replay) playableOf(game, replay);
  const mounted = new AbortController();
  const { signal } = mounted;
  let update = (): void => undefined;
  const notices = createNotices(() => update());
  const { notify, tell, withdraw } = notices;
  const onTrouble = (trouble: Trouble): void => notify(TROUBLE_MESSAGES[trouble]);
  const store = withJournal(openBrowserStore());
  const resultStore = mountOptions.isTrial ? withoutResults(store) : store;
  const saves = openGameSaves(resultStore, saveAs, onTrouble, mountOptions.edition);
  let picture: OwnPicture | undefined;
  const speaker = createSpeaker(signal);

  async function loadPicture(): Promise<void> {
    const { openOwnPicture } = await import('./own-picture.js');
    picture = openOwnPicture(store, { onChange: () => update(), onTrouble, notices });
    await picture.load();
  }

  function begin(hasSaves: boolean): void {
    if (signal.aborted) return;
    // There may be a saved game to go on with, which storage has yet to tell of.
    const make = makePlayer ?? localPlayer(hasSaves ? mountOptions : {});
    const chosen = chooseValues(base, saves.options, options);
    for (const notice of chosen.notices) notify(notice);
    const replays = createReplayActions({
      name: saveAs,
      results: saves.results,
      linkTo,
      notices,
      watch,
    });
    const player = make(base, chosen.values, {
      notify,
      tell,
      withdraw,
      title,
      tagline,
      quit,
      onOption,
      saves,
      replays,
      closeReplay: () => void (isWatching && backToPlayer()),
      levelIds: mountOptions.levelIds,
      renew: mountOptions.renew,
      moreActions: mountOptions.actions,
      newSeed,
      demonstrates: !prefersStillness(),
      countsIn: true,
      playSound: (tones, voice) => speaker.play(tones, voice),
      onChange: () => update(),
      choosePicture: () => picture?.choose(),
      get forgetPicture() {
        return picture?.image && picture.forget;
      },
    });
    const shell: Shell = {
      element,
      player,
      title,
      store,
      resultStore,
      speaker,
      saves,
      picture: () => picture?.image,
      notices,
      notify,
    };
    let shown = new AbortController();
    let isWatching = false;

    /** The element holds the player or a replay viewer, never both. */
    function showOnly(show: (until: AbortSignal) => () => void): void {
      shown.abort();
      if (!signal.aborted) update = show((shown = new AbortController()).signal);
    }
    function backToPlayer(): void {
      isWatching = false;
      showOnly((until) => showPlayer(shell, quit, until));
    }

    async function watch(watched: Replay): Promise<void> {
      const playable = playableOf(game, watched);
      const { showViewer } = await import('./viewer/show-viewer.js');
      isWatching = true;
      showOnly((until) =>
        showViewer(
          shell,
          { playable, replay: watched, actions: replays, close: backToPlayer },
          until,
        ),
      );
    }

    async function followOtherTabs(): Promise<void> {
      const choices = (): string => JSON.stringify([saves.preferences, saves.keys]);
      const before = choices();
      await saves.refresh();
      if (choices() === before) update();
      else player.followPreferences();
    }

    signal.addEventListener('abort', () => {
      // Leaving is a break in play too, so a best keeps its replay.
      player.pause();
      shown.abort();
      if (document.fullscreenElement === element) void document.exitFullscreen();
    });
    backToPlayer();
    if (replay) replays.open(replay);
    addEventListener('focus', () => void followOtherTabs(), { signal });
    if (player.arrangement.options.some(({ pictureValue }) => pictureValue))
      loadPicture().catch(() => notify('Your picture could not be loaded.'));
  }

  const answer = saves.refresh().then(() => {
    update();
    return true;
  });
  const patience = new Promise<false>((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS, false));
  void Promise.race([answer, patience])
    .then(begin)
    .catch((error: unknown) => showFault(element, { title, error, quit }, signal));
  return { unmount: () => mounted.abort() };
}

function localPlayer({ opensAt, level }: MountOptions): MakePlayer {
  return (base, values, host) => {
    const player = createPlayer(base, values, host);
    if (opensAt === 'game') player.play(level && level - 1);
    if (opensAt === 'options') player.showOptions();
    return player;
  };
}
