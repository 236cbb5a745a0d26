// Puts a player on a page: its view, its canvas, its frames, and the devices that drive it.
import { batch } from '@preact/signals';
import { createRef, render } from 'preact';
import type { Look, Surface } from '../../contract/surface.js';
import { createAudioSession } from '../../platform/browser/audio-session.js';
import { messageOf } from '../../platform/browser/errors.js';
import { createFieldCanvas } from '../../platform/browser/field-canvas.js';
import { createFrameLoop } from '../../platform/browser/frame-loop.js';
import { learnKeyLabels } from '../../platform/browser/key-labels.js';
import { guardPresses, markNewScreen } from '../../platform/browser/presses/press-guard.js';
import { createWakeLock } from '../../platform/browser/wake-lock.js';
import type { HostLook } from '../../player/presenter.js';
import { GameFault } from '../../diagnostics/faults.js';
import { createLazyInspector } from '../inspector/lazy-inspector.js';
import { followReplay } from '../replay/replay-commands.js';
import { FONTS } from '../../theme/tokens.js';
import { fetchReplayCodec } from '../replay/replay-host.js';
import { createAnnouncer } from './announcer.js';
import { createCommands } from './commands.js';
import { playByGamepads } from './gamepads.js';
import { listenToKeyboard } from './keyboard.js';
import { createLazyArduino } from './lazy-arduino.js';
import { captureMouse } from './mouse-capture.js';
import { occupy } from './occupy.js';
import { createPageRouter } from './page-router.js';
import { followView, type PlayerPage } from './player-page.js';
import { PlayerView } from './player-view.js';
import { listenToPointer } from './pointer.js';
import { playBySwitch } from './switch-play.js';

const LEAST_TEXT_PIXELS = 9;

/** `onFault` hears what the game has thrown. It should take the page down. */
export function showPlayer(
  page: PlayerPage,
  picture: () => Look['picture'],
  onFault: (error: unknown) => void,
): void {
  const { element, player, saves, signal } = page;
  const { presenter } = player;
  const wantsContrast = matchMedia('(prefers-contrast: more), (forced-colors: active)');
  const isHighContrast = (): boolean => saves.preferences.isStark || wantsContrast.matches;
  const lookAt = (pixel: number): Look =>
    presenter.lookFrom({
      pixel,
      font: FONTS.display,
      picture: picture(),
      isHighContrast: isHighContrast(),
    });
  const inspector = createLazyInspector(page, lookAt);
  const commands = createCommands(page, inspector);
  const router = createPageRouter(page);
  const arduino = createLazyArduino(page, router);
  const oneSwitch = playBySwitch(page);
  const polled = [playByGamepads(page, router, commands, oneSwitch), oneSwitch.poll, arduino?.poll];
  const checkReplay = followReplay(page);
  const canvas = createRef<HTMLCanvasElement>();

  function fail(error: unknown): void {
    if (player.screen.kind !== 'replay') return onFault(error);
    // Rules from a stranger's file can pass every check and still make no playable game.
    player.send({ kind: 'back' });
    page.notices.notify(`This replay cannot be played: ${messageOf(error)}.`);
  }

  function paint(surface: Surface, { pixel, drawStill }: HostLook): void {
    const leastText = LEAST_TEXT_PIXELS * devicePixelRatio * pixel;
    const look = { ...lookAt(pixel), drawStill, leastText };
    try {
      // Between two ticks the picture would lag behind the inspector's lines.
      presenter.draw(surface, look, inspector.isOpen);
      inspector.draw(surface, look);
    } catch (error) {
      fail(error);
    }
  }

  function frame(nowMs: number): boolean {
    try {
      const isCaughtUp = batch(() => {
        for (const poll of polled) poll?.(nowMs);
        player.frame(nowMs);
        checkReplay();
        return inspector.update();
      });
      field.paint();
      return player.isRunning || !isCaughtUp;
    } catch (error) {
      fail(error);
      return true;
    }
  }

  occupy(element, signal);
  guardPresses(element, signal);
  const announcement = createAnnouncer(page);
  render(<PlayerView {...{ page, commands, inspector, arduino, announcement, canvas }} />, element);
  if (!canvas.current) throw new Error('the player did not render');
  const field = createFieldCanvas(canvas.current, () => presenter.status().field, paint, signal);
  const requestFrame = createFrameLoop(frame, signal);
  const keepAwake = createWakeLock(signal);
  const insistOnSound = createAudioSession(signal);
  let shown: string | undefined;
  followView(page, ({ screen, phase, menu }) => {
    const isInPlay = screen.kind === 'playing';
    const name = isInPlay ? 'play' : `${phase} ${menu?.title}`;
    if (name !== shown) markNewScreen(isInPlay ? 'play' : 'menu');
    shown = name;
    element.dataset.phase = phase;
    element.classList.toggle('carom-high-contrast', isHighContrast());
    keepAwake(isInPlay || (screen.kind === 'replay' && screen.source.isPlaying));
    insistOnSound(saves.preferences.hasSonar && !saves.isMuted);
    // If this fails, whatever needs it will try again, and say so.
    if (phase !== 'serving' && player.mode.source.kind !== 'demo')
      fetchReplayCodec().catch(() => undefined);
    requestFrame();
  });

  listenToPointer(page, field, captureMouse(page, canvas.current, inspector));
  listenToKeyboard(page, router, commands);
  learnKeyLabels(page.refresh, signal);
  for (const type of ['blur', 'pagehide'])
    addEventListener(type, () => player.lookAway(), { signal });
  document.addEventListener('visibilitychange', () => player.lookAway(), { signal });
  // A game is also called from a menu's buttons, where nothing else would catch what it throws.
  addEventListener('error', ({ error }) => error instanceof GameFault && fail(error), { signal });
  signal.addEventListener('abort', () => markNewScreen());
}
