// Gives the page's Arduino to one player, with a menu for connecting it.
import { STATE_MESSAGES } from '../../arduino/arduino.js';
import { SKETCH_NAMES, SKETCHES, type ArduinoSettings } from '../../arduino/sketches.js';
import { action, type Menu } from '../../menus/menu.js';
import { bindArduino } from '../../player/arduino-input.js';
import { openBrowserStore } from '../../platform/browser/browser-store.js';
import type { InputRouter } from '../../player/input-router.js';
import { admitsButton } from '../../platform/browser/presses/press-guard.js';
import type { PlayerPage } from './player-page.js';
import { openConnection, type Connection } from '../../platform/browser/serial-connection.js';

/** Behind a menu there may be no frames. */
const UPDATE_MS = 100;
const INVITATION = 'Plug in an Arduino. Its knobs steer, and its LEDs show the LED games.';
/** A browser forgets an Arduino with no serial number, as most clones are, once it is unplugged. */
const CHOOSE_AGAIN =
  'If the board is not found when you plug it in, press “Connect a board” again.';

export interface ArduinoLink {
  readonly isReady: boolean;
  openMenu: () => void;
  /** Call it before each frame. */
  poll: (nowMs: number) => void;
}

let opening: Promise<Connection> | undefined;

export async function connectArduino(page: PlayerPage, router: InputRouter): Promise<ArduinoLink> {
  return linkTo(page, router, await (opening ??= openConnection(openBrowserStore())));
}

function linkTo(page: PlayerPage, router: InputRouter, connection: Connection): ArduinoLink {
  const { player, notices, refresh, signal } = page;
  const { arduino } = connection;
  const arduinoInput = bindArduino(arduino, {
    player,
    button(index, button, isDown, timeMs) {
      // Back from the start screen is the arcade, where an Arduino could do nothing.
      if (button === 'back' && player.screen.kind === 'start') return;
      if (!isDown || admitsButton(button)) router.button(index, button, isDown, timeMs);
    },
  });
  const stopListening = arduino.listen(({ kind }) => kind === 'state' && showState());
  const onUnplugged = (): void => void (connection.settings && notices.notify(CHOOSE_AGAIN));
  navigator.serial.addEventListener('disconnect', onUnplugged, { signal });
  const poll = (nowMs: number): void => void (connection.settings && arduinoInput.update(nowMs));
  const updating = setInterval(() => poll(performance.now()), UPDATE_MS);
  let settings = connection.settings ?? { sketch: 'carom', isSwapped: false };

  function showState(): void {
    if (arduino.state === 'ready') notices.withdraw(CHOOSE_AGAIN);
    refresh();
  }

  function leave(): void {
    clearInterval(updating);
    stopListening();
    arduinoInput.leave(performance.now());
  }
  if (signal.aborted) leave();
  else connection.onChange = refresh;
  signal.addEventListener('abort', leave);

  function change(changes: Partial<ArduinoSettings>): void {
    settings = { ...settings, ...changes };
    void connection.change(settings);
    refresh();
  }

  function menu(close: () => void): Menu {
    const { sketch, isSwapped } = settings;
    const state = connection.settings ? STATE_MESSAGES[arduino.state] : INVITATION;
    const nextSketch = (by: number): ArduinoSettings['sketch'] =>
      SKETCH_NAMES.at((SKETCH_NAMES.indexOf(sketch) + by) % SKETCH_NAMES.length) ?? sketch;
    return {
      title: 'Board',
      lines: [connection.trouble ?? state],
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

  showState();
  return {
    get isReady() {
      return arduino.state === 'ready';
    },
    openMenu: () => player.send({ kind: 'open', overlay: { kind: 'device', menu } }),
    poll,
  };
}
