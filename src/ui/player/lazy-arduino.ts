// The way in to an Arduino. Its driver is fetched when the player asks, or a permitted port is there.
import type { InputRouter } from '../../player/input-router.js';
import type { ArduinoLink } from './arduino.js';
import type { PlayerPage } from './player-page.js';

const NOT_LOADED = 'The board’s driver could not be loaded. Is the server still running?';
const NOT_ALLOWED = 'This page is not allowed to use serial ports.';

/** It gives nothing where the browser has no Web Serial. */
export function createLazyArduino(page: PlayerPage, router: InputRouter): ArduinoLink | undefined {
  if (!('serial' in navigator)) return undefined;
  const { notices, signal } = page;
  let link: ArduinoLink | undefined;
  let linking: Promise<ArduinoLink> | undefined;

  async function connect(): Promise<ArduinoLink> {
    const { connectArduino } = await import('./arduino.js').catch((error: unknown) => {
      linking = undefined;
      throw error;
    });
    notices.withdraw(NOT_LOADED);
    return (link = await connectArduino(page, router));
  }

  function connectIfPermitted(): void {
    navigator.serial
      .getPorts()
      .then((ports) => (ports.length > 0 ? (linking ??= connect()) : undefined))
      // A frame that may not use serial ports is refused, and needs to hear of that only if it asks.
      .catch(() => undefined);
  }

  navigator.serial.addEventListener('connect', connectIfPermitted, { signal });
  connectIfPermitted();
  return {
    get isReady() {
      return link?.isReady ?? false;
    },
    openMenu: () =>
      void (linking ??= connect()).then(
        ({ openMenu }) => openMenu(),
        () => notices.notify(linking ? NOT_ALLOWED : NOT_LOADED),
      ),
    poll: (nowMs) => link?.poll(nowMs),
  };
}
