// `carom pi`: the arcade on a Linux framebuffer, with no desktop and no browser.
import { createBoard, type Board } from '../../board/board.js';
import { loadMenuEntries } from '../../catalogue/menu-entries.js';
import { runArcade, type Arcade } from '../../platform/node/arcade.js';
import { readBuiltIn } from '../../platform/node/built-in-levels.js';
import { describeError, refusal } from '../../platform/node/errors.js';
import { importFile, openLevelFile } from '../../platform/node/files.js';
import {
  attachBoard,
  keepAttached,
  NoBoardError,
  searchFor,
  type BoardOptions,
} from '../../platform/node/serial-board.js';
import { printWarning } from '../../platform/node/terminal.js';
import { giveBoard, type Seat } from '../../player/board-hands.js';
import { findInputDevices, NO_INPUT } from './devices/input-devices.js';
import { openInput } from './devices/input.js';
import { chooseScreen, findScreens } from './devices/screens.js';
import { createKeyListener } from './keys.js';
import { showLights } from './light-show.js';
import { showOnScreen } from './screen-show.js';

export interface PiOptions extends BoardOptions {
  check?: boolean;
  game?: string;
  levels?: string;
  option?: Record<string, string>;
  screen?: string;
  rotate: string;
  board?: boolean;
}

export async function pi(options: PiOptions): Promise<void> {
  if (options.check) await (await import('./check.js')).check(options.screen);
  else await runArcade((arcade) => play(arcade, options));
}

async function play(arcade: Arcade, options: PiOptions): Promise<void> {
  const quarters = Number(options.rotate) / 90;
  const notices = new Set<string>();
  const notify = (notice: string): void => void notices.add(notice);
  const entries = await loadMenuEntries({
    ...arcade,
    game: options.game,
    levelFile: options.levels === undefined ? undefined : await openLevelFile(options.levels),
    options: options.option ?? {},
    readBuiltIn,
    importFile,
    notify,
  });
  const screens = findScreens();
  const screen = chooseScreen(screens, options.screen);
  const wantsBoard = Boolean(options.board ?? options.port ?? options.sketch !== 'carom');
  const devices = findInputDevices();
  if (devices[0] && !wantsBoard && !devices.some(({ isReadable }) => isReadable))
    throw refusal(devices[0].device, 'input');

  const board = createBoard();
  const stage = { arcade, entries, screens, screen, quarters, notices, board };
  const show =
    screen.kind === 'Sense HAT'
      ? showLights(stage)
      : await showOnScreen(stage, () => input.devices);
  // Someone who started it over SSH may not be looking at its screen.
  if (devices.length === 0 && !wantsBoard) printWarning(NO_INPUT);
  const { seat } = show;
  const input = openInput(createKeyListener(seat, entries, quarters, arcade.quit));
  const hands = giveBoard(board, seat);
  arcade.atEnd(() => input.close());
  arcade.atEnd(() => hands.leave(performance.now()));
  // Leaving is a break in play, at which the game is saved.
  arcade.atEnd(() => seat.player.lookAway());
  void lookForBoard(board, seat, { ...options, board: wantsBoard }, arcade.signal, notify);

  await arcade.runFrames((nowMs) => {
    input.poll(nowMs);
    seat.frame(nowMs);
    hands.update(nowMs);
    show.paint(nowMs);
  });
}

/** A board that was not asked for is taken if it is there at the start, and is not missed. */
async function lookForBoard(
  board: Board,
  seat: Seat,
  options: PiOptions,
  signal: AbortSignal,
  notify: (notice: string) => void,
): Promise<void> {
  const search = searchFor(options, options.board === true);
  const first = await attachBoard(board, search, signal).catch((error: unknown) => {
    if (options.board || !(error instanceof NoBoardError)) notify(describeError(error));
    return undefined;
  });
  // Listing the ports takes long enough to be felt in a rally.
  if (first || options.board)
    await keepAttached(board, search, first, signal, {
      mayLook: () => seat.player.screen.kind !== 'playing',
      notify,
    });
}
