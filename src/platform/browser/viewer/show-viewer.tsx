import { TICKS_PER_SECOND, type Playable } from '../../../contract/game.js';
import { createViewer } from '../../../player/viewer.js';
import { describeEnding } from '../../../session/ending.js';
import type { Replay } from '../../../session/replay/replay.js';
import { describeDifference } from '../../../session/survey.js';
import { messageOf } from '../errors.js';
import { timeSlice } from '../frame-loop.js';
import { listenToPresses, type Commands } from '../keyboard.js';
import { listenToGamepads } from '../pads/gamepads.js';
import type { ReplayActions } from '../replay-actions.js';
import { scan } from '../scanning.js';
import { showInShell, type Shell, type View } from '../shell.js';
import { adoptStyles } from '../styles.js';
import { VIEWER_CSS } from './styles.js';
import { Transport } from './transport.js';

const TOPIC = 'replay on show';
const SLICE_MS = 10;
const JUMP_TICKS = 5 * TICKS_PER_SECOND;
/** Any faster, and the sounds run together. */
const FASTEST_WITH_SOUND = 2;

export interface Viewing {
  playable: Playable;
  replay: Replay;
  actions: ReplayActions;
  close: () => void;
}

/** Returns a function that brings the page up to date. */
export function showViewer(
  shell: Shell,
  { playable, replay, actions, close }: Viewing,
  signal: AbortSignal,
): () => void {
  const { element, player, title, notify } = shell;
  const viewer = createViewer(playable, replay);
  const act = (change: () => void) => (): void => {
    change();
    shown.update();
  };
  const togglePlay = act(() => (viewer.isPlaying ? viewer.pause() : viewer.resume()));

  function takeOver(): void {
    const moment = viewer.takeOver();
    if (!moment || !player.takeOver) return;
    player.takeOver(moment);
    close();
  }

  function frame(nowMs: number): boolean {
    const knewDifference = viewer.survey.difference !== undefined;
    const events = viewer.frame(nowMs, timeSlice(SLICE_MS));
    if (viewer.speed <= FASTEST_WITH_SOUND) player.sound(events);
    const { difference } = viewer.survey;
    if (difference && !knewDifference)
      notify(`This replay differs: ${describeDifference(difference, replay.result)}.`, TOPIC);
    shown.update();
    return viewer.isPlaying || !viewer.isSurveyed || viewer.seekProgress !== undefined;
  }

  /** Rules from a stranger's file can pass every check and still make no playable game. */
  function onFault(error: unknown): void {
    if (signal.aborted) return;
    notify(`This replay cannot be played: ${messageOf(error)}.`);
    close();
  }

  function view(): View {
    const { seekProgress } = viewer;
    const facts = [
      // Who won is known only once the replay has been played through.
      viewer.isSurveyed && describeEnding(replay.result, viewer.survey.ending),
      replay.practiceFrom !== undefined && 'practice',
    ].filter(Boolean);
    return {
      phase: 'replay',
      menu: 'Replay',
      isMoving: viewer.isPlaying,
      note: facts.length > 0 ? `(${facts.join(', ')})` : undefined,
      heading: `${title}: replay`,
      label: `${title}, score ${playable.game.status(viewer.state).scores.join(' to ')}`,
      back: { label: 'Close the replay', run: close },
      // A seek that ends within its first frame shows nothing.
      over: seekProgress !== undefined && seekProgress > 0 && (
        <label class="carom-seeking">
          Seeking… <progress value={seekProgress} />
        </label>
      ),
      below: (
        <Transport
          {...{ viewer, replay, actions, act, togglePlay }}
          takeOver={player.takeOver && takeOver}
        />
      ),
    };
  }

  const shown = showInShell(
    shell,
    {
      view,
      frame,
      onFault,
      status: () => playable.game.status(viewer.state),
      draw: (surface, look, isExact) => viewer.draw(surface, look, isExact),
      watched: () => (playable.game.inspect ? { kind: 'replay', source: viewer } : undefined),
    },
    signal,
  );
  const commands: Commands = {
    ...shown.commands,
    Space: togglePlay,
    Enter: togglePlay,
    KeyP: togglePlay,
    ArrowLeft: act(() => viewer.stopAt(viewer.tick - 1)),
    ArrowRight: act(() => viewer.stopAt(viewer.tick + 1)),
    ArrowDown: act(() => viewer.changeSpeed(-1)),
    ArrowUp: act(() => viewer.changeSpeed(1)),
    PageUp: act(() => viewer.seek(viewer.tick - JUMP_TICKS)),
    PageDown: act(() => viewer.seek(viewer.tick + JUMP_TICKS)),
    KeyT: takeOver,
    Escape: () => (shown.isInspecting() ? shown.commands.KeyI?.() : close()),
  };

  function press({ code, repeat, target }: KeyboardEvent): boolean {
    const isMoving = /^(Arrow|Page)/.test(code);
    const isSelecting = code === 'Space' || code === 'Enter';
    const isOnControl =
      target instanceof Element && target.closest(isSelecting ? 'button, aside' : 'aside');
    if (!Object.hasOwn(commands, code) || (isOnControl && (isMoving || isSelecting))) return false;
    if (isMoving || !repeat) commands[code]?.();
    return true;
  }

  const padKeys = {
    select: 'Space',
    start: 'Space',
    back: 'Escape',
    left: 'PageUp',
    right: 'PageDown',
    up: 'ArrowUp',
    down: 'ArrowDown',
  };
  listenToGamepads({ press: (button, isDown) => isDown && commands[padKeys[button]]?.() }, signal);
  // One switch can only watch, and leave.
  if (shell.saves.preferences.isOneSwitch)
    scan(
      () => [...element.querySelectorAll<HTMLElement>('.carom-bar > button:first-child')],
      signal,
    );
  // The thumb may be let go anywhere. A finger on a slider ends as a touch, and not as a pointer.
  for (const type of ['pointerup', 'touchend', 'touchcancel', 'blur'])
    addEventListener(type, () => viewer.hold(false), { signal });
  signal.addEventListener('abort', () => shell.notices.withdraw(TOPIC));
  adoptStyles(VIEWER_CSS, signal);
  listenToPresses(element, press, signal);
  shown.stage.current?.focus({ preventScroll: true });
  return shown.update;
}
