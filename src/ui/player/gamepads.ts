// Gamepads on a player's page: one for each person, and any of them for the menus.
import { listenToGamepads, type PadButton } from '../../platform/browser/pads/gamepads.js';
import type { InputRouter } from '../../player/input-router.js';
import { commandReplay, type ReplayCommand } from '../replay/replay-commands.js';
import type { Commands } from './commands.js';
import type { PlayerPage } from './player-page.js';
import type { SwitchPlay } from './switch-play.js';

const REPLAY_BUTTONS: Partial<Record<PadButton, ReplayCommand>> = {
  select: 'togglePlay',
  start: 'togglePlay',
  left: 'jumpBack',
  right: 'jumpOn',
  up: 'faster',
  down: 'slower',
};
const UNPLUGGED = { kind: 'unplugged', text: 'A gamepad was unplugged.' } as const;

/** Returns a function to call before each frame. */
export function playByGamepads(
  page: PlayerPage,
  router: InputRouter,
  commands: Commands,
  oneSwitch: SwitchPlay,
): (nowMs: number) => void {
  const { player, signal } = page;
  let leaning: boolean[] = [];

  return listenToGamepads(
    {
      press(button, isDown, pad, nowMs) {
        if (button === 'select' && oneSwitch.take(isDown, nowMs)) return;
        if (!isDown || player.screen.kind !== 'replay')
          return router.button(pad, button, isDown, nowMs);
        const command = REPLAY_BUTTONS[button];
        if (command) commandReplay(page, command);
        else if (button === 'second') commands.leaveReplay();
      },
      frame(sticks, nowMs) {
        router.frame(nowMs);
        // A stick at rest says nothing, and so leaves the paddle to any other device.
        leaning = sticks.map(({ x, y }, pad) => {
          const isLeaning = x !== 0 || y !== 0;
          if (player.screen.kind === 'playing' && (isLeaning || leaning[pad]))
            player.mode.controls.controller(pad).tilt(x, y);
          return isLeaning;
        });
      },
      onUnplugged: () => player.send({ kind: 'pause', reason: UNPLUGGED }),
    },
    signal,
  );
}
