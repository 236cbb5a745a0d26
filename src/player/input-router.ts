// Sends keys to the game or to its menu, for devices that report only presses and releases.
import { gameKeyOf, releaseKey } from '../input/keyboard.js';
import { PAD } from '../input/pad.js';
import { CURSOR_KEYS, PAUSE_KEYS, SELECT_KEYS } from '../menus/commands.js';
import type { Direction } from '../menus/menu.js';
import type { Player } from './player.js';

const REPEAT_MS = { first: 350, inMenu: 110, inPlay: 35 };
/** Both directions held this long pause the game. Rolling from one to the other is far quicker. */
const CHORD_MS = 300;

export type MenuCommand = Direction | 'select' | 'back';

export interface Front {
  readonly player: Player;
  command(command: MenuCommand): void;
  /** Whether a held select should step on through the values under the cursor. */
  isOnChoice?(): boolean;
}

export interface InputRouter {
  key: (code: string, isDown: boolean, timeMs: number) => void;
  /** Repeats what is held. */
  frame(nowMs: number): void;
}

interface Hold {
  sinceMs: number;
  repeatMs: number;
  /** One that has been in play never works the menu that follows. */
  hasPlayed: boolean;
  isOnChoice: boolean;
}

export function createInputRouter(front: Front): InputRouter {
  const holds = new Map<string, Hold>();
  const isInPlay = (): boolean => front.player.screen.kind === 'playing';

  function press(code: string, hold: Hold, timeMs: number): void {
    const { player } = front;
    if (isInPlay()) {
      hold.hasPlayed = true;
      const hasShift = holds.has('ShiftLeft') || holds.has('ShiftRight');
      if (PAUSE_KEYS.includes(code)) player.send({ kind: 'pause' });
      else player.mode.controls.key(gameKeyOf(player.mode.controls, code, hasShift), true, timeMs);
      return;
    }
    const command = commandOf(code, player);
    if (command && !hold.hasPlayed) front.command(command);
  }

  function repeats(code: string, hold: Hold): boolean {
    return SELECT_KEYS.includes(code) ? hold.isOnChoice : !PAUSE_KEYS.includes(code);
  }

  return {
    key(code, isDown, timeMs) {
      if (!isDown) {
        holds.delete(code);
        return releaseKey(front.player.mode.controls, code, timeMs);
      }
      const isOnChoice = front.isOnChoice?.() ?? false;
      const repeatMs = timeMs + REPEAT_MS.first;
      const hold = { sinceMs: timeMs, repeatMs, hasPlayed: false, isOnChoice };
      holds.set(code, hold);
      press(code, hold, timeMs);
    },
    frame(nowMs) {
      const chord = [holds.get(PAD.less), holds.get(PAD.more)];
      if (isInPlay() && chord.every((hold) => hold && nowMs - hold.sinceMs >= CHORD_MS))
        front.player.send({ kind: 'pause' });
      for (const [code, hold] of holds) {
        if (nowMs < hold.repeatMs || !repeats(code, hold)) continue;
        hold.repeatMs = nowMs + (isInPlay() ? REPEAT_MS.inPlay : REPEAT_MS.inMenu);
        press(code, hold, nowMs);
      }
    },
  };
}

function commandOf(code: string, { screen }: Player): MenuCommand | undefined {
  if (SELECT_KEYS.includes(code)) return 'select';
  if (PAUSE_KEYS.includes(code))
    return code !== 'KeyP' || screen.kind === 'paused' ? 'back' : undefined;
  return CURSOR_KEYS[code];
}
