// What keys and pads do in a menu, on every host.
import { PAD, SECOND_SELECT } from '../input/pad.js';
import type { Direction } from './menu.js';

export const PAUSE_KEYS = ['Escape', 'KeyP', PAD.back];
export const SELECT_KEYS = ['Enter', 'NumpadEnter', 'Space', PAD.select, SECOND_SELECT];

/** The arrows go by the layout; W, S and a pad always go to the previous or next item. */
export const CURSOR_KEYS: Readonly<Record<string, Direction>> = {
  KeyW: 'previous',
  KeyS: 'next',
  KeyA: 'left',
  KeyD: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  [PAD.less]: 'previous',
  [PAD.more]: 'next',
};
