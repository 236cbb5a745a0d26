// Gamepads on a player's page: one for each person, and any of them for the menus.
import { PAD, SECOND_SELECT } from '../../input/pad.js';
import type { PlayerPage } from './player-page.js';
import { listenToGamepads, type PadButton } from '../../platform/browser/pads/gamepads.js';
import { commandReplay, type ReplayCommand } from '../replay/replay-commands.js';
import type { Commands } from './commands.js';
import { routePad } from './page-router.js';

const KEYS: Readonly<Record<PadButton, string>> = {
  select: PAD.select,
  back: 'Escape',
  start: PAD.back,
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
};

const REPLAY_BUTTONS: Readonly<Record<Exclude<PadButton, 'back'>, ReplayCommand>> = {
  select: 'togglePlay',
  start: 'togglePlay',
  left: 'jumpBack',
  right: 'jumpOn',
  up: 'faster',
  down: 'slower',
};
const UNPLUGGED = { kind: 'unplugged', text: 'A gamepad was unplugged.' } as const;

/** Returns a function to call before each frame. */
export function playByGamepads(page: PlayerPage, commands: Commands): (nowMs: number) => void {
  const { element, player, signal } = page;
  const router = routePad(element, player, true);
  const hasAxis = (): boolean => player.mode.controls.channels.some(({ kind }) => kind === 'axis');
  const isSteering = (): boolean => player.screen.kind === 'playing' && hasAxis();
  const sent = new Map<string, string>();
  let leaning: boolean[] = [];

  function keyOf(button: PadButton, pad: number): string | undefined {
    if (button === 'select' && pad > 0) return SECOND_SELECT;
    if (player.screen.kind !== 'playing')
      return button === 'start' && player.screen.kind !== 'paused' ? PAD.select : KEYS[button];
    if (button === 'back') return 'Backspace';
    // The arrows are one person's keys, and this pad may be the other's.
    return KEYS[button].startsWith('Arrow') && hasAxis() ? undefined : KEYS[button];
  }

  return listenToGamepads(
    {
      press(button, isDown, pad, nowMs) {
        if (isDown && player.screen.kind === 'replay')
          return button === 'back'
            ? commands.leaveReplay()
            : commandReplay(page, REPLAY_BUTTONS[button]);
        const key = isDown ? keyOf(button, pad) : sent.get(button + pad);
        sent.delete(button + pad);
        if (key && isDown) sent.set(button + pad, key);
        if (key) router.key(key, isDown, nowMs);
      },
      frame(sticks, nowMs) {
        router.frame(nowMs);
        // A stick at rest says nothing, and so leaves the paddle to any other device.
        leaning = sticks.map(({ x, y }, pad) => {
          const isLeaning = x !== 0 || y !== 0;
          if (isSteering() && (isLeaning || leaning[pad])) player.mode.controls.tilt(pad, x, y);
          return isLeaning;
        });
      },
      onUnplugged: () => player.send({ kind: 'pause', reason: UNPLUGGED }),
    },
    signal,
  );
}
