// The page's one Arduino, through Web Serial. It outlasts each game, and a reload.
import * as v from 'valibot';
import { createArduino, type Arduino } from '../../arduino/arduino.js';
import { SKETCH_NAMES, SKETCHES, type ArduinoSettings } from '../../arduino/sketches.js';
import { openRecord } from '../../saves/record.js';
import type { Store } from '../../saves/store.js';

const POLL_MS = 50;
/** Room for a backlog to arrive in one piece, and so be known for one. */
const BUFFER_BYTES = 65_536;
/** The system may hold a port for a few seconds after it appears. */
const RETRIES = { count: 5, ms: 1500 };
const IN_USE =
  'The port would not open. Close the Arduino IDE’s monitor or Carom’s other tab; on Linux, join the group dialout.';

const choiceSchema = v.object({
  sketch: v.picklist(SKETCH_NAMES),
  isSwapped: v.boolean(),
  /** Its USB ids. No other port that the page may use is ever opened unasked. */
  ids: v.string(),
});
type Choice = v.InferOutput<typeof choiceSchema>;

export interface Connection {
  readonly arduino: Arduino;
  /** Those of the Arduino that the player has chosen, if any. */
  readonly settings: ArduinoSettings | undefined;
  readonly trouble: string | undefined;
  onChange: () => void;
  /** Asks the browser's chooser. It must be called inside a click. */
  choose(settings: ArduinoSettings): Promise<void>;
  change(settings: ArduinoSettings): Promise<void>;
  forget(): Promise<void>;
}

export async function openConnection(store: Store): Promise<Connection> {
  const format = { version: 1, schema: v.nullable(choiceSchema) };
  const record = openRecord(store, 'board', format, () => undefined);
  const arduino = createArduino();
  let choice = await record.load();
  let chosenPort: SerialPort | undefined;
  let trouble: string | undefined;
  let open: { stop: AbortController; closed: Promise<void> } | undefined;

  function connect(port: SerialPort, tries = 1): void {
    if (open || choice?.ids !== idsOf(port)) return;
    const stop = new AbortController();
    [trouble, chosenPort] = [undefined, port];
    const closed = runPort(port, arduino, choice, stop.signal)
      .catch(() => void (trouble = IN_USE))
      .then(() => {
        open = undefined;
        if (trouble && tries < RETRIES.count)
          setTimeout(() => connect(port, tries + 1), RETRIES.ms);
        connection.onChange();
      });
    open = { stop, closed };
  }

  async function use(next: Choice | null, port?: SerialPort): Promise<void> {
    open?.stop.abort();
    await open?.closed;
    [choice, trouble] = [next, undefined];
    if (port) connect(port);
    connection.onChange();
    await record.save(() => next);
  }

  const connection: Connection = {
    arduino,
    get settings() {
      return choice ?? undefined;
    },
    get trouble() {
      return trouble;
    },
    onChange: () => undefined,
    async choose(settings) {
      // It rejects when the player closes the chooser.
      const port = await navigator.serial.requestPort().catch(() => undefined);
      if (port) await use({ ...settings, ids: idsOf(port) }, port);
    },
    change: async (settings) => (choice ? use({ ...choice, ...settings }, chosenPort) : undefined),
    forget: () => use(null),
  };

  const connectKnown = async (): Promise<void> =>
    (await navigator.serial.getPorts()).forEach((port) => connect(port));
  navigator.serial.addEventListener('connect', () => void connectKnown());
  await connectKnown();
  return connection;
}

function idsOf(port: SerialPort): string {
  const { usbVendorId = 0, usbProductId = 0 } = port.getInfo();
  return `${usbVendorId}:${usbProductId}`;
}

/** Resolves when the port has gone, or has been closed by `signal`. */
async function runPort(
  port: SerialPort,
  arduino: Arduino,
  settings: ArduinoSettings,
  signal: AbortSignal,
): Promise<void> {
  await port.open({ baudRate: SKETCHES[settings.sketch].baudRate, bufferSize: BUFFER_BYTES });
  const writer = port.writable?.getWriter();
  const write = (bytes: Uint8Array): void => void writer?.write(bytes).catch(() => undefined);
  const polling = setInterval(() => arduino.poll(performance.now()), POLL_MS);
  arduino.plug(settings, write, performance.now());
  // After a framing error or an overrun the port has a new stream; after an unplugging, none.
  while (port.readable && !signal.aborted) {
    const sink = new WritableStream<Uint8Array>({
      write: (bytes) => arduino.receive(bytes, performance.now()),
    });
    const hasEnded = await port.readable.pipeTo(sink, { signal }).then(
      () => true,
      () => false,
    );
    if (hasEnded) break;
  }
  clearInterval(polling);
  arduino.unplug(performance.now());
  writer?.releaseLock();
  await port.close().catch(() => undefined);
}
