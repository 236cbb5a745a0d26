// What a person can ask of a menu, and the keys that ask for it on every host.
import type { Direction } from './menu.js';

export type MenuCommand = Direction | 'select' | 'back';

/** `back` pauses a game too. `pause` only pauses and resumes; `start` also selects in a menu. */
export type Command = MenuCommand | 'pause' | 'start';

/** The arrows go by the layout; W and S always go to the previous or next item. */
export const KEY_COMMANDS: Readonly<Record<string, Command>> = {
  Enter: 'select',
  NumpadEnter: 'select',
  Space: 'select',
  Escape: 'back',
  KeyP: 'pause',
  KeyW: 'previous',
  KeyS: 'next',
  KeyA: 'left',
  KeyD: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

export function selects(code: string): boolean {
  return KEY_COMMANDS[code] === 'select';
}

export function pauses(command: string | undefined): boolean {
  return command === 'back' || command === 'pause' || command === 'start';
}
