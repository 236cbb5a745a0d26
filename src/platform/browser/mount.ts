import type { Game } from '../../contract/game.js';
import type { OptionValue } from '../../contract/options.js';
import { parseSetup } from '../../contract/schemas.js';
import { chooseValues } from '../../player/arrangement.js';
import { createPlayer } from '../../player/player.js';
import { openGameSaves } from '../../saves/game-saves.js';
import { TROUBLE_MESSAGES, type Trouble } from '../../saves/record.js';
import { createBrowserStore } from './browser-store.js';
import { prefersStillness } from './frame-loop.js';
import { openOwnPicture } from './own-picture.js';
import { newSeed } from './seeds.js';
import { createSpeaker } from './speaker.js';
import { showPlayer } from './stage.js';

export interface MountOptions {
  title?: string;
  /** A line under the title on the start screen. */
  tagline?: string;
  /** The name that options and best results are kept under. By default, the title. */
  saveAs?: string;
  /** Values for the game's options, over the saved ones. A bad one gets a notice. */
  options?: Readonly<Record<string, unknown>>;
  /** Called when the player changes an option. */
  onOption?: (name: string, value: OptionValue) => void;
  /** The first screen: `start` by default. */
  opensAt?: 'start' | 'game' | 'options';
  /** Gives the menus a Quit, which calls this. */
  quit?: () => void;
}

export interface Mounted {
  /** Stops the game, and leaves the element empty. */
  unmount(): void;
}

/** Storage that has not answered by now is not waited for. */
const STORAGE_PATIENCE_MS = 1500;

/** Plays a game in `element`, which it fills, with menus, controls, sound and saved results. */
export function mount<Setup, State>(
  element: HTMLElement,
  game: Game<Setup, State>,
  setup: Setup,
  mountOptions: MountOptions = {},
): Mounted {
  const {
    title = 'Carom',
    tagline,
    saveAs = title,
    options = {},
    opensAt,
    onOption,
    quit,
  } = mountOptions;
  const base = { game, setup: parseSetup(game.setupSchema, setup) };
  const mounted = new AbortController();
  const { signal } = mounted;
  const notices = new Set<string>();
  let update = (): void => undefined;

  function notify(notice: string): void {
    notices.add(notice);
    update();
  }
  const onTrouble = (trouble: Trouble): void => notify(TROUBLE_MESSAGES[trouble]);
  const store = createBrowserStore();
  const saves = openGameSaves(store, saveAs, onTrouble);
  const picture = openOwnPicture(store, { onChange: () => update(), onTrouble, onRefusal: notify });
  const speaker = createSpeaker(signal);

  function begin(): void {
    if (signal.aborted) return;
    const chosen = chooseValues(base, saves.options, options);
    chosen.notices.forEach(notify);
    const player = createPlayer(base, chosen.values, {
      title,
      tagline,
      quit,
      onOption,
      saves,
      newSeed,
      demonstrates: !prefersStillness(),
      playSound: (tones) => speaker.play(tones),
      onChange: () => update(),
      choosePicture: picture.choose,
      get forgetPicture() {
        return picture.image && picture.forget;
      },
    });
    if (opensAt === 'game') player.play();
    if (opensAt === 'options') player.showOptions();
    update = showPlayer(element, { player, title, saves, picture, notices, quit }, signal);
    addEventListener('focus', () => void saves.refresh().then(update), { signal });
    if (player.arrangement.options.some(({ pictureValue }) => pictureValue)) void picture.load();
  }

  const patience = new Promise((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS));
  void Promise.race([saves.refresh().then(() => update()), patience]).then(begin);
  return { unmount: () => mounted.abort() };
}
