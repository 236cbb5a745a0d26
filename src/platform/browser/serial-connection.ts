// The page's one board, through Web Serial. It outlasts each game, and a reload.
import * as v from 'valibot';
import { createBoard, type Board } from '../../board/board.js';
import { SKETCH_NAMES, SKETCHES, type BoardSettings } from '../../board/sketches.js';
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
  readonly board: Board;
  /** Those of the board that the player has chosen, if any. */
  readonly settings: BoardSettings | undefined;
  readonly trouble: string | undefined;
  onChange: () => void;
  /** Asks the browser's chooser. It must be called inside a click. */
  choose(settings: BoardSettings): Promise<void>;
  change(settings: BoardSettings): Promise<void>;
  forget(): Promise<void>;
}

export async function openConnection(store: Store): Promise<Connection> {
  const format = { version: 1, schema: v.nullable(choiceSchema) };
  const record = openRecord(store, 'board', format, () => undefined);
  const board = createBoard();
  let choice = await record.load();
  let chosenPort: SerialPort | undefined;
  let trouble: string | undefined;
  let open: { stop: AbortController; closed: Promise<void> } | undefined;

  function connect(port: SerialPort, tries = 1): void {
    if (open || choice?.ids !== idsOf(port)) return;
    const stop = new AbortController();
    [trouble, chosenPort] = [undefined, port];
    const closed = talkThrough(port, board, choice, stop.signal)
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
    board,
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
async function talkThrough(
  port: SerialPort,
  board: Board,
  settings: BoardSettings,
  signal: AbortSignal,
): Promise<void> {
  await port.open({ baudRate: SKETCHES[settings.sketch].baudRate, bufferSize: BUFFER_BYTES });
  const writer = port.writable?.getWriter();
  const write = (bytes: Uint8Array): void => void writer?.write(bytes).catch(() => undefined);
  const polling = setInterval(() => board.poll(performance.now()), POLL_MS);
  board.plug(settings, write, performance.now());
  // After a framing error or an overrun the port has a new stream; after an unplugging, none.
  while (port.readable && !signal.aborted) {
    const sink = new WritableStream<Uint8Array>({
      write: (bytes) => board.receive(bytes, performance.now()),
    });
    const hasEnded = await port.readable.pipeTo(sink, { signal }).then(
      () => true,
      () => false,
    );
    if (hasEnded) break;
  }
  clearInterval(polling);
  board.unplug(performance.now());
  writer?.releaseLock();
  await port.close().catch(() => undefined);
}
