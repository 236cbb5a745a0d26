// `carom board`: the LED games on an Arduino's matrix and knob, with no screen.
import { createBoard, STANDING_MESSAGES } from '../../board/board.js';
import { loadMenuEntries } from '../../catalogue/menu-entries.js';
import { runArcade } from '../../platform/node/arcade.js';
import { readBuiltIn } from '../../platform/node/built-in-levels.js';
import { importFile } from '../../platform/node/files.js';
import { attachBoard, keepAttached, searchFor } from '../../platform/node/serial-board.js';
import { printLine } from '../../platform/node/terminal.js';
import { giveBoard } from '../../player/board-hands.js';
import { createLedLauncher } from '../../player/led-launcher.js';

const HOW_TO_PLAY =
  'Press a button or give the knob a firm turn to start. The encoder changes the game. Ctrl-C quits.';

export interface BoardHostOptions {
  rules?: string;
  option?: Record<string, string>;
  port?: string;
}

export function playOnBoard({ rules, option = {}, port }: BoardHostOptions): Promise<void> {
  return runArcade(async (arcade) => {
    const { signal } = arcade;
    const notices = new Set<string>();
    const notify = (notice: string): void => {
      if (!notices.has(notice)) printLine(notice);
      notices.add(notice);
    };
    const entries = await loadMenuEntries({
      ...arcade,
      game: rules === undefined ? 'matrix' : `matrix/${rules}`,
      options: option,
      readBuiltIn,
      importFile,
      notify,
    });
    const board = createBoard();
    const search = searchFor({ port, sketch: 'carom' }, true);
    const first = await attachBoard(board, search, signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
      return undefined;
    });
    if (!first) return;
    printLine(`The board is on ${first.port}. ${HOW_TO_PLAY}`);
    const seat = createLedLauncher({
      entries: entries.all,
      first: entries.first,
      announce: printLine,
    });
    const hands = giveBoard(board, seat);
    arcade.atEnd(
      board.listen(
        (event) => event.kind === 'standing' && printLine(STANDING_MESSAGES[event.standing]),
      ),
    );
    arcade.atEnd(() => hands.leave(performance.now()));
    void keepAttached(board, search, first, signal, { mayLook: () => true, notify });
    await arcade.runFrames((nowMs) => {
      seat.frame(nowMs);
      hands.update(nowMs);
    });
  });
}
