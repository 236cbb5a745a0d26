// Puts a player on a page: its view, its canvas, and the devices that drive it.
import { createRef, render } from 'preact';
import type { Player } from '../../player/player.js';
import type { GameSaves } from '../../saves/game-saves.js';
import { guardDoublePress } from './double-press.js';
import { createFieldCanvas, type Painter } from './field-canvas.js';
import { createFrameLoop } from './frame-loop.js';
import { listenToKeyboard } from './keyboard.js';
import type { OwnPicture } from './own-picture.js';
import { listenToPointer } from './pointer.js';
import { adoptStyles } from './styles.js';
import { PlayerView } from './views/player-view.js';

export interface Showing {
  player: Player;
  title: string;
  saves: GameSaves;
  picture: OwnPicture;
  notices: Set<string>;
  quit: (() => void) | undefined;
}

/** Returns a function that brings the page up to date. `signal` takes it all down again. */
export function showPlayer(
  element: HTMLElement,
  showing: Showing,
  signal: AbortSignal,
): () => void {
  const { player, title, saves, picture, notices, quit } = showing;
  const stage = createRef<HTMLDivElement>();
  const canvas = createRef<HTMLCanvasElement>();
  let isRendering = false;
  let shownScreen = '';

  const requestFrame = createFrameLoop((nowMs) => {
    player.frame(nowMs);
    field.paint();
    return player.isRunning;
  }, signal);

  function toggleSound(): void {
    void saves.saveMuted(!saves.isMuted);
    update();
  }

  function dismissNotices(): void {
    notices.clear();
    update();
  }

  function update(): void {
    if (signal.aborted) return;
    requestFrame();
    // Rendering moves the focus, and the focus may preview a level, which needs only that frame.
    if (isRendering) return;
    isRendering = true;
    const { screen } = player;
    element.dataset.phase = screen === 'game' ? player.status().phase : screen;
    const props = { player, title, stage, canvas, quit, toggleSound, dismissNotices };
    render(<PlayerView {...props} notices={[...notices]} isMuted={saves.isMuted} />, element);
    if (screen === 'game' && shownScreen !== screen) stage.current?.focus({ preventScroll: true });
    shownScreen = screen;
    isRendering = false;
  }

  adoptStyles(signal);
  element.classList.add('carom');
  signal.addEventListener('abort', () => {
    render(null, element);
    element.classList.remove('carom');
    delete element.dataset.phase;
  });
  update();
  if (!stage.current || !canvas.current) throw new Error('the player did not render');

  const paint: Painter = (surface, look) =>
    player.draw(surface, { ...look, picture: picture.image });
  const field = createFieldCanvas(canvas.current, player.status().field, paint, signal);
  guardDoublePress(element, () => player.screen, signal);
  listenToPointer(element, field, player, signal);
  listenToKeyboard(element, player, toggleSound, signal);
  addEventListener('blur', () => player.pause(), { signal });
  document.addEventListener('visibilitychange', () => player.pause(), { signal });
  return update;
}
