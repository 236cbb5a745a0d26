// Finds an Arduino among the serial ports, and joins it to a `Arduino`.
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { SerialPort } from 'serialport';
import { STATE_MESSAGES, type Arduino } from '../../arduino/arduino.js';
import { SKETCHES, type ArduinoSettings, type Sketch } from '../../arduino/sketches.js';
import { describeError, missingPackage, refusal } from './errors.js';

/** USB ids. Clones use serial chips that other things use too, such as 3D printers. */
const UNO = /^(2341:(0043|0001|0243|006a)|2a03:0043)$/i;
const CLONE = /^(2341|2a03|1a86|0403|10c4):/i;
const POLL_MS = 50;
const MOST_WAITING_BYTES = 128;
const RETRY_MS = 1000;

export interface ArduinoSearch extends ArduinoSettings {
  /** The one port to try. */
  port?: string;
  /** Opening a port resets what is on it, so only Unos are tried unless an Arduino was asked for. */
  triesClones: boolean;
}

/** As the command gives them. */
export interface ArduinoOptions {
  port?: string;
  sketch: Sketch;
  swap?: boolean;
}

/** There is no sign of an Arduino, as against one that is there and cannot be used. */
export class NoArduinoError extends Error {}

export function searchFor(
  { port, sketch, swap }: ArduinoOptions,
  triesClones: boolean,
): ArduinoSearch {
  return { port, sketch, isSwapped: swap ?? false, triesClones };
}

export interface Attached {
  port: string;
  /** Resolves when the port has closed. */
  closed: Promise<unknown>;
}

/** The Arduino is ready when this resolves. Otherwise it throws one line, with the mend. */
export async function attachArduino(
  arduino: Arduino,
  search: ArduinoSearch,
  signal: AbortSignal,
  passedOver = new Set<string>(),
): Promise<Attached> {
  const ports = search.port === undefined ? await listPorts(search.triesClones) : [search.port];
  // Pronguino's sketches do not answer a hello, so one port is as likely as another.
  if (search.sketch !== 'carom' && ports.length > 1)
    throw new Error(`the board may be on ${ports.join(' or ')}; name it with --port`);
  for (const port of passedOver) if (!ports.includes(port)) passedOver.delete(port);
  let trouble: unknown = new NoArduinoError(
    'no Arduino was found; plug one in, or name it with --port',
  );
  for (const port of ports.filter((each) => !passedOver.has(each))) {
    try {
      const attached = await attachPort(arduino, port, search, signal);
      if (attached) return attached;
      if (search.port === undefined) passedOver.add(port);
      trouble = new Error(
        `${port} does not answer; upload firmware/carom/carom.ino, and plug it in again`,
      );
    } catch (error) {
      trouble = error;
    }
  }
  throw trouble;
}

/** Looks for the Arduino again whenever it has gone, but only while `mayLook` allows. */
export async function keepAttached(
  arduino: Arduino,
  search: ArduinoSearch,
  first: Attached | undefined,
  signal: AbortSignal,
  { mayLook, notify }: { mayLook: () => boolean; notify: (trouble: string) => void },
): Promise<void> {
  const passedOver = new Set<string>();
  await first?.closed;
  while (!signal.aborted) {
    await sleep(RETRY_MS, undefined, { signal }).catch(() => undefined);
    if (signal.aborted || !mayLook()) continue;
    const attached = await attachArduino(arduino, search, signal, passedOver).catch(
      (error: unknown) => {
        if (!(error instanceof NoArduinoError) && !signal.aborted) notify(describeError(error));
      },
    );
    await attached?.closed;
  }
}

async function loadSerialPort(): Promise<typeof SerialPort> {
  return (await import('serialport').catch(missingPackage('a board', 'serialport'))).SerialPort;
}

/** Unos first. */
export async function listPorts(withClones: boolean): Promise<string[]> {
  const library = await loadSerialPort().catch((cause: unknown) => {
    throw new NoArduinoError(describeError(cause));
  });
  const ports = await library.list().catch(() => {
    throw new NoArduinoError('serial ports cannot be listed without udev; name one with --port');
  });
  const matching = (ids: RegExp): string[] =>
    ports.filter((port) => ids.test(`${port.vendorId}:${port.productId}`)).map(({ path }) => path);
  return [...new Set([...matching(UNO), ...(withClones ? matching(CLONE) : [])])];
}

/** Gives `undefined` if the port opens and the sketch does not answer. */
async function attachPort(
  arduino: Arduino,
  path: string,
  settings: ArduinoSettings,
  signal: AbortSignal,
): Promise<Attached | undefined> {
  signal.throwIfAborted();
  const port = await openPort(path, SKETCHES[settings.sketch].baudRate);
  const polling = setInterval(() => arduino.poll(performance.now()), POLL_MS);
  // What was last written, such as a dark picture, gets a moment to leave.
  const close = (): void => void setTimeout(() => port.isOpen && port.close(), POLL_MS);
  const closed = new Promise((resolve) => port.once('close', resolve)).then(() => {
    clearInterval(polling);
    signal.removeEventListener('abort', close);
    arduino.unplug(performance.now());
  });
  signal.addEventListener('abort', close);
  port.on('error', close).on('data', (bytes: Buffer) => arduino.receive(bytes, performance.now()));
  // Every frame holds the whole state, so one that would have to wait is not worth sending.
  const write = (bytes: Uint8Array): void =>
    void (port.isOpen && port.writableLength < MOST_WAITING_BYTES && port.write(bytes));
  arduino.plug(settings, write, performance.now());

  while (arduino.state === 'waking' && !signal.aborted) await sleep(POLL_MS);
  const { state } = arduino;
  if (state === 'ready' && !signal.aborted) return { port: path, closed };
  close();
  await closed;
  if (state === 'mismatched') throw new Error(`${path}: ${STATE_MESSAGES.mismatched}`);
  return undefined;
}

async function openPort(path: string, baudRate: number): Promise<SerialPort> {
  const port = new (await loadSerialPort())({ path, baudRate, autoOpen: false });
  await promisify(port.open.bind(port))().catch((cause: unknown) => {
    // The library gives its causes only in words.
    const words = describeError(cause).replace(/^Error:? /, '');
    if (/permission denied/i.test(words)) throw refusal(path, 'dialout');
    if (/lock|busy|access denied/i.test(words))
      throw new Error(`${path} is in use; close the Arduino IDE's monitor, or the other Carom`);
    if (/no such file|not found/i.test(words))
      throw new Error(`there is no port ${path}; plug the board in, or leave out --port`);
    throw new Error(`${path} cannot be opened as a serial port: ${words}`);
  });
  return port;
}
