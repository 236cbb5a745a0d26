// Gamepads on a player's page: one for each person, and any of them for the menus.
import { PAD, SECOND_SELECT } from '../../../controls/pad.js';
import type { StageHost } from '../stage-host.js';
import { listenToGamepads, type PadButton } from './gamepads.js';
import { routePad } from './route-pad.js';

const KEYS: Readonly<Record<PadButton, string>> = {
  select: PAD.select,
  back: 'Escape',
  start: PAD.back,
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
};

export function playByGamepads(stage: StageHost): void {
  const { element, player, onFrame, signal } = stage;
  const router = routePad(element, player, stage.menu, true);
  const hasAxis = (): boolean => player.channels.some(({ kind }) => kind === 'axis');
  const isSteering = (): boolean => player.screen === 'game' && hasAxis();
  const sent = new Map<string, string>();
  let leaning: boolean[] = [];

  function keyOf(button: PadButton, pad: number): string | undefined {
    if (button === 'select' && pad > 0) return SECOND_SELECT;
    if (player.screen !== 'game')
      return button === 'start' && player.screen !== 'paused' ? PAD.select : KEYS[button];
    if (button === 'back') return 'Backspace';
    // The arrows are one person's keys, and this pad may be the other's.
    return KEYS[button].startsWith('Arrow') && hasAxis() ? undefined : KEYS[button];
  }

  const read = listenToGamepads(
    {
      press(button, isDown, pad, nowMs) {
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
          if (isSteering() && (isLeaning || leaning[pad])) player.controls.tilt(pad, x, y);
          return isLeaning;
        });
      },
      onUnplugged: () => player.pause('A gamepad was unplugged.'),
    },
    signal,
  );
  onFrame.add(read);
}
