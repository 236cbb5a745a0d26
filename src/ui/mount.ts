// Plays a game in an element of any page.
import type { Game, Playable } from '../contract/game.js';
import type { OptionValue, OptionValues } from '../contract/options.js';
import { parseSetup } from '../contract/schemas.js';
import { openBrowserStore } from '../platform/browser/browser-store.js';
import { prefersStillness } from '../platform/browser/frame-loop.js';
import { withJournal } from '../platform/browser/journal.js';
import { labelOfKey } from '../platform/browser/key-labels.js';
import { hasGamepad, rumble } from '../platform/browser/pads/gamepads.js';
import { createSpeaker } from '../platform/browser/speaker.js';
import { chooseValues } from '../player/configured-game.js';
import { createLocalPlayer } from '../player/local/local-mode.js';
import type { PlayerHost } from '../player/mode.js';
import type { Player } from '../player/player.js';
import { newSeed } from '../player/seeds.js';
import { openGameSaves, withoutResults } from '../saves/game-saves.js';
import { TROUBLE_MESSAGES, type Trouble } from '../saves/record.js';
import { nameFaults } from '../diagnostics/faults.js';
import { watched } from '../diagnostics/watched.js';
import { playableOf, type Replay } from '../session/replay/replay.js';
import { createNotices, type Notices } from './notices.js';
import { showFault } from './player/fault-screen.js';
import { openOwnPicture } from './player/own-picture.js';
import { createChanges, viewOf } from './player/player-page.js';
import { showPlayer } from './player/show-player.js';
import { createReplayHost } from './replay/replay-host.js';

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
  /** Called when the player has closed that replay, or taken it over. */
  onReplayLeft?: () => void;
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
  host: PlayerHost,
  notices: Notices,
) => Player;

/** Plays a game in `element`, which it fills, with menus, controls, sound and saved results. */
export function mount<Setup, State>(
  element: HTMLElement,
  game: Game<Setup, State>,
  setup: Setup,
  options: MountOptions = {},
): Mounted {
  const { title = 'Carom' } = options;
  const named = nameFaults(watched(game, title), title);
  return mountPlayer(element, { game: named, setup: parseSetup(game.setupSchema, setup) }, options);
}

/** The same for a set-up that is known to be sound, with a choice of who runs the game. */
export function mountPlayer(
  element: HTMLElement,
  base: Playable,
  options: MountOptions,
  makePlayer?: MakePlayer,
): Mounted {
  const { title = 'Carom', saveAs = title, replay, quit } = options;
  // Checked here too, so that a bad replay throws to the caller before anything is shown.
  if (replay) playableOf(base.game, replay);
  const [mounted, running] = [new AbortController(), new AbortController()];
  const { signal } = running;
  const changes = createChanges();
  const refresh = changes.note;
  const notices = createNotices(refresh);
  const onTrouble = (trouble: Trouble): void => notices.notify(TROUBLE_MESSAGES[trouble]);
  const store = withJournal(openBrowserStore());
  const resultStore = options.isTrial ? withoutResults(store) : store;
  const saves = openGameSaves(resultStore, saveAs, onTrouble, options.edition);
  const picture = openOwnPicture(store, { onChange: refresh, onTrouble, notices });
  const speaker = createSpeaker(signal);
  const replays = createReplayHost(saveAs, notices, options.linkTo);
  const { tagline, onOption, levelIds, renew, actions: moreActions } = options;
  const host: PlayerHost = {
    ...{ title, tagline, quit, onOption, levelIds, renew, moreActions },
    ...{ saves, replays, picture, newSeed, rumble },
    demonstrates: !prefersStillness(),
    countsIn: true,
    hasEffectsByDefault: () => !prefersStillness(),
    playSound: (tones, voice) => speaker.play(tones, voice),
    onChange: refresh,
    devices: { labelOfKey, hasGamepad, hasMouse: () => matchMedia('(any-pointer: fine)').matches },
  };

  let leave: (() => void) | undefined;

  function onFault(error: unknown): void {
    if (signal.aborted) return;
    running.abort();
    showFault(element, { title, error, quit }, mounted.signal);
  }

  function begin(hasSaves: boolean): void {
    if (signal.aborted) return;
    // There may be a saved game to go on with, which storage has yet to tell of.
    const make = makePlayer ?? localPlayer(hasSaves ? options : {});
    const chosen = chooseValues(base, saves.options, options.options ?? {});
    for (const notice of chosen.notices) notices.notify(notice);
    const player = make(base, chosen.values, host, notices);
    const view = viewOf(player, changes);
    if (replay) replays.attempt('show the replay', () => showReplay(replay));

    function showReplay(first: Replay): void {
      player.watch(first);
      const stop = view.subscribe(() => {
        if (player.screen.kind === 'replay' || signal.aborted) return;
        stop();
        options.onReplayLeft?.();
      });
    }

    async function followOtherTabs(): Promise<void> {
      const choices = (): string => JSON.stringify([saves.preferences, saves.keys]);
      const before = choices();
      await saves.refresh();
      if (choices() === before) refresh();
      else player.mode.followPreferences();
    }

    leave = () => player.lookAway();
    const page = { element, title, quit, player, saves, replays, notices, refresh, signal };
    showPlayer({ ...page, view }, () => picture.image, onFault);
    addEventListener('focus', () => void followOtherTabs(), { signal });
    if (player.mode.game.options.some(({ pictureValue }) => pictureValue)) void picture.load();
  }

  const answer = saves.refresh().then(() => {
    refresh();
    return true;
  });
  const patience = new Promise<false>((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS, false));
  void Promise.race([answer, patience]).then(begin).catch(onFault);
  return {
    unmount() {
      // Leaving is a break in play too, at which the game is saved, unless it has thrown.
      if (!signal.aborted) leave?.();
      running.abort();
      mounted.abort();
      if (document.fullscreenElement === element) void document.exitFullscreen();
    },
  };
}

function localPlayer({ opensAt, level }: MountOptions): MakePlayer {
  return (base, values, host) => {
    const player = createLocalPlayer(base, values, host);
    if (opensAt === 'game') player.mode.play(level && level - 1);
    if (opensAt === 'options') player.send({ kind: 'open', overlay: { kind: 'options' } });
    return player;
  };
}
