import { createRef, render } from 'preact';
import type { Game } from '../../contract/game.js';
import { parseSetup } from '../../contract/schemas.js';
import { createPlayer } from '../../player/player.js';
import { openBestScore } from '../../saves/best-score.js';
import { TROUBLE_MESSAGES, type Trouble } from '../../saves/record.js';
import { openSettings } from '../../saves/settings.js';
import { createBrowserStore } from './browser-store.js';
import { guardDoublePress } from './double-press.js';
import { createFieldCanvas } from './field-canvas.js';
import { createFrameLoop } from './frame-loop.js';
import { listenToKeyboard } from './keyboard.js';
import { listenToPointer } from './pointer.js';
import { createSpeaker } from './speaker.js';
import { adoptStyles } from './styles.js';
import { moveFocus } from './views/menu-view.js';
import { PlayerView } from './views/player-view.js';

export interface MountOptions {
  title?: string;
  /** A line under the title on the start screen. */
  tagline?: string;
  /** The name that the high score is kept under. By default, the title. */
  saveAs?: string;
  /** Gives the menus a Quit, which calls this. */
  quit?: () => void;
}

export interface Mounted {
  /** Stops the game, and leaves the element empty. */
  unmount(): void;
}

/** Plays a game in `element`, which it fills, with menus, controls, sound and a high score. */
export function mount<Setup, State>(
  element: HTMLElement,
  game: Game<Setup, State>,
  setup: Setup,
  { title = 'Carom', tagline, saveAs = title, quit }: MountOptions = {},
): Mounted {
  const playable = { game, setup: parseSetup(game.setupSchema, setup) };
  const mounted = new AbortController();
  const { signal } = mounted;
  const stage = createRef<HTMLDivElement>();
  const canvas = createRef<HTMLCanvasElement>();
  let notice: string | undefined;
  let isMuted = false;

  const store = createBrowserStore();
  const best = openBestScore(store, saveAs, report);
  const settings = openSettings(store, report);
  const speaker = createSpeaker(signal);
  const player = createPlayer(playable, {
    ...{ title, tagline, best, quit },
    demonstrates: !matchMedia('(prefers-reduced-motion: reduce)').matches,
    newSeed: () => Math.floor(Math.random() * 2 ** 32),
    playSound: (tones) => (isMuted ? undefined : speaker.play(tones)),
    onChange: update,
  });
  const requestFrame = createFrameLoop((nowMs) => {
    player.frame(nowMs);
    field.paint();
    return player.isRunning;
  }, signal);

  function report(trouble: Trouble): void {
    notice = TROUBLE_MESSAGES[trouble];
    update();
  }

  function toggleSound(): void {
    isMuted = !isMuted;
    void settings.save(() => ({ isMuted }));
    update();
  }

  let isUpdating = false;
  function update(): void {
    if (signal.aborted) return;
    requestFrame();
    // Rendering moves the focus, and the focus may preview a level, which needs only that frame.
    if (isUpdating) return;
    isUpdating = true;
    const hadMenu = element.querySelector('.carom-menu') !== null;
    element.dataset.phase = player.screen === 'game' ? player.status().phase : player.screen;
    render(
      <PlayerView {...{ player, title, stage, canvas, notice, isMuted, toggleSound }} />,
      element,
    );
    if (hadMenu && player.screen === 'game') stage.current?.focus({ preventScroll: true });
    isUpdating = false;
  }

  function focusMenu(by: number): void {
    const menu = player.menu();
    if (menu) moveFocus(element, menu, by);
  }

  adoptStyles(signal);
  element.classList.add('carom');
  update();
  if (!stage.current || !canvas.current) throw new Error('the player did not render');
  const field = createFieldCanvas(
    canvas.current,
    player.status().field,
    (surface, look) => player.draw(surface, look),
    signal,
  );
  guardDoublePress(element, () => player.screen, signal);
  listenToPointer(stage.current, field, player, signal);
  const restoreCursor = (): void => {
    if (!(document.activeElement instanceof HTMLButtonElement)) focusMenu(0);
  };
  listenToKeyboard(element, player, { moveCursor: focusMenu, restoreCursor, toggleSound }, signal);

  const refreshBest = (): void => void best.refresh().then(update);
  addEventListener('blur', () => player.pause(), { signal });
  addEventListener('focus', refreshBest, { signal });
  document.addEventListener('visibilitychange', () => player.pause(), { signal });
  refreshBest();
  void settings.load().then((saved) => {
    isMuted = saved?.isMuted ?? isMuted;
    update();
  });

  return {
    unmount() {
      mounted.abort();
      render(null, element);
      element.classList.remove('carom');
      delete element.dataset.phase;
    },
  };
}
