// What the Pi's keys do before a game or a menu gets them.
import type { MenuEntries } from '../../catalogue/menu-entries.js';
import type { InputTarget } from '../../player/arduino-input.js';
import type { InputListener } from './devices/input.js';
import { rotatedKey } from './rotation.js';

const UNPLUGGED = { kind: 'unplugged', text: 'A keyboard or button was unplugged.' } as const;

export function createKeyListener(
  launcher: InputTarget,
  entries: MenuEntries,
  quarters: number,
  quit: () => void,
): InputListener {
  let hasControl = false;
  return {
    key(code, isDown, timeMs, { name }) {
      if (code.startsWith('Control')) hasControl = isDown;
      // The console gets none of our keyboard's keys, so it cannot raise the signal.
      if (isDown && hasControl && code === 'KeyC') return quit();
      if (isDown && code === 'KeyM') return entries.saveMuted(!entries.isMuted);
      launcher.key(name.includes('Sense HAT') ? rotatedKey(code, quarters) : code, isDown, timeMs);
    },
    onUnplugged: () => launcher.player.send({ kind: 'pause', reason: UNPLUGGED }),
  };
}
