// What the Pi's keys and buttons do before a game or a menu gets them.
import type { MenuEntries } from '../../catalogue/menu-entries.js';
import type { BaseLauncher } from '../../player/launcher.js';
import type { InputListener } from './devices/input.js';
import { GPIO_BUTTONS, KEY_NAMES } from './devices/key-codes.js';
import { rotatedKey } from './rotation.js';

const UNPLUGGED = { kind: 'unplugged', text: 'A keyboard or button was unplugged.' } as const;

export function createKeyListener(
  launcher: BaseLauncher,
  entries: MenuEntries,
  quarters: number,
  quit: () => void,
): InputListener {
  let hasControl = false;
  return {
    key(linuxCode, isDown, timeMs, { name }) {
      const gpio = GPIO_BUTTONS.find((each) => each.code === linuxCode);
      if (gpio) return launcher.button(0, gpio.button, isDown, timeMs);
      const code = KEY_NAMES.get(linuxCode);
      if (code === undefined) return;
      if (code.startsWith('Control')) hasControl = isDown;
      // The console gets none of our keyboard's keys, so it cannot raise the signal.
      if (isDown && hasControl && code === 'KeyC') return quit();
      if (isDown && code === 'KeyM') return entries.saveMuted(!entries.isMuted);
      launcher.key(name.includes('Sense HAT') ? rotatedKey(code, quarters) : code, isDown, timeMs);
    },
    onUnplugged: () => launcher.player.send({ kind: 'pause', reason: UNPLUGGED }),
  };
}
