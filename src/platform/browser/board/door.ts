// The way in to a board, whose code is fetched only for someone who has one.
import type { Menu } from '../../../menus/menu.js';
import type { BoardHost, SeatedBoard } from './host.js';

export interface BoardDoor {
  readonly isReady: boolean;
  toggle: () => void;
  frame(nowMs: number): void;
  /** While it is open, it stands in front of the player's own. */
  menu(): Menu | undefined;
}

/** `undefined` in a browser without Web Serial. */
export function createBoardDoor(host: BoardHost, signal: AbortSignal): BoardDoor | undefined {
  if (!('serial' in navigator)) return undefined;
  let loading: Promise<void> | undefined;
  let seated: SeatedBoard | undefined;
  let isOpen = false;

  function load(): void {
    loading ??= import('./seat-board.js')
      .then(async ({ seatBoard }) => (seated = await seatBoard(host, signal)))
      .then(host.onChange, () => {
        loading = undefined;
        host.notify('The board’s code could not be loaded. Is the server still running?');
      });
  }

  function toggle(): void {
    isOpen = !isOpen;
    host.seat.player.pause();
    load();
    host.onChange();
  }

  // It rejects in a frame that may not use serial ports.
  navigator.serial.getPorts().then(
    (ports) => ports.length > 0 && load(),
    () => undefined,
  );
  navigator.serial.addEventListener('connect', load, { signal });
  return {
    get isReady() {
      return seated?.isReady ?? false;
    },
    toggle,
    frame: (nowMs) => seated?.frame(nowMs),
    menu() {
      isOpen &&= host.seat.player.screen !== 'game';
      return isOpen ? seated?.menu(toggle) : undefined;
    },
  };
}
