// Gives the page's board to one player, with a menu for connecting it.
import { STANDING_MESSAGES } from '../../../board/board.js';
import { SKETCH_NAMES, SKETCHES, type BoardSettings } from '../../../board/sketches.js';
import { action, type Menu } from '../../../menus/menu.js';
import { giveBoard } from '../../../player/board-hands.js';
import { routePad } from '../pads/route-pad.js';
import { admitsButton } from '../presses/press-guard.js';
import type { StageHost } from '../stage-host.js';
import { openConnection, type Connection } from './connection.js';

/** Behind a menu there may be no frames. */
const UPDATE_MS = 100;
const INVITATION = 'Plug in an Arduino. Its knobs steer, and its LEDs show the LED games.';
/** A browser forgets a board with no serial number, as most clones are, once it is unplugged. */
const CHOOSE_AGAIN =
  'If the board is not found when you plug it in, press “Connect a board” again.';

let opening: Promise<Connection> | undefined;

/** Returns a function that opens the menu. */
export async function seatBoard(host: StageHost): Promise<() => void> {
  const { element, player, signal } = host;
  const connection = await (opening ??= openConnection(host.store));
  const { board } = connection;
  const router = routePad(element, player, host.menu);
  const hands = giveBoard(board, {
    player,
    key(code, isDown, timeMs) {
      if (!isDown || admitsButton(code)) router.key(code, isDown, timeMs);
    },
  });
  const stopListening = board.listen(({ kind }) => kind === 'standing' && showStanding());
  const onUnplugged = (): void => void (connection.settings && host.notify(CHOOSE_AGAIN));
  navigator.serial.addEventListener('disconnect', onUnplugged, { signal });
  const updating = setInterval(() => hands.update(performance.now()), UPDATE_MS);
  let settings = connection.settings ?? { sketch: 'carom', isSwapped: false };

  function showStanding(): void {
    host.isBoardReady = board.standing === 'ready';
    if (host.isBoardReady) host.notices.withdraw(CHOOSE_AGAIN);
    host.update();
  }

  function leave(): void {
    clearInterval(updating);
    stopListening();
    hands.leave(performance.now());
  }
  if (signal.aborted) leave();
  else connection.onChange = host.update;
  signal.addEventListener('abort', leave);

  function change(changes: Partial<BoardSettings>): void {
    settings = { ...settings, ...changes };
    void connection.change(settings);
    host.update();
  }

  function menu(close: () => void): Menu {
    const { sketch, isSwapped } = settings;
    const standing = connection.settings ? STANDING_MESSAGES[board.standing] : INVITATION;
    const nextSketch = (by: number): BoardSettings['sketch'] =>
      SKETCH_NAMES.at((SKETCH_NAMES.indexOf(sketch) + by) % SKETCH_NAMES.length) ?? sketch;
    return {
      title: 'Board',
      lines: [connection.trouble ?? standing],
      items: [
        action(
          connection.settings ? 'Choose a port…' : 'Connect…',
          () => void connection.choose(settings),
        ),
        {
          kind: 'choice',
          label: 'Sketch',
          value: SKETCHES[sketch].label,
          change: (by) => change({ sketch: nextSketch(by) }),
        },
        {
          kind: 'choice',
          label: 'Knobs',
          value: isSwapped ? 'Swapped' : 'In order',
          change: () => change({ isSwapped: !isSwapped }),
        },
        ...(connection.settings ? [action('Disconnect', () => void connection.forget())] : []),
        action('Done', close),
      ],
      back: close,
    };
  }

  host.onFrame.add((nowMs) => hands.update(nowMs));
  showStanding();
  return () => host.showPanel(() => menu(() => host.showPanel(undefined)));
}
