import type { Menu } from '../../../menus/menu.js';
import type { Seat } from '../../../player/board-hands.js';
import type { Store } from '../../../saves/store.js';

export interface BoardHost {
  seat: Seat;
  store: Store;
  onChange: () => void;
  notify: (notice: string) => void;
}

export interface SeatedBoard {
  readonly isReady: boolean;
  frame(nowMs: number): void;
  menu(close: () => void): Menu;
}
