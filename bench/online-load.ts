// Many matches at once through the real command, with the real client library.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import { Client, type Room } from 'colyseus.js';
import { decodePacket, encodePacket, packTicks } from '../dist/online/packets.js';
import { encodeMessage, isMessage, MESSAGE_TYPE, ROOM_NAME } from '../dist/online/protocol.js';
import { VERSION } from '../dist/online/refusals.js';

const PORT = '22768';
const SECONDS = { warming: 3, measured: 12 };
const FRAME_MS = 1000 / 60;
const TICKS = packTicks([
  [1, 2400],
  [1, 2410],
]);
/** The server says how it stands when it is asked. */
const GAUGE = `data:text/javascript,process.on('message',()=>{const cpu=process.cpuUsage();gc();gc();const{heapUsed,arrayBuffers}=process.memoryUsage();process.send({bytes:heapUsed+arrayBuffers,seconds:(cpu.user+cpu.system)/1e6})})`;

interface Sender {
  room: Room;
  seat: 0 | 1;
  /** When each of its packets went, and how many of the other's have come. */
  sentMs: number[];
  heard: number;
}

async function startMatch(number: number, onDelay: (ms: number) => void): Promise<Sender[]> {
  const client = new Client(`http://127.0.0.1:${PORT}`, {
    headers: { 'X-Forwarded-For': `192.0.2.${number}` },
  });
  const entry = (seat: number) => ({
    version: VERSION,
    key: `${seat}`.repeat(16),
    game: { name: 'tennis/pronguino', seatCount: 2, choices: {} },
  });
  const seats: Sender[] = [];
  for (const seat of [0, 1] as const) {
    const room = await (seat === 0
      ? client.create(ROOM_NAME, entry(0))
      : client.joinById(seats[0].room.roomId, entry(1)));
    const own = { room, seat, sentMs: [], heard: 0 };
    room.onMessage(MESSAGE_TYPE, (bytes: Uint8Array) => {
      if (!isMessage(bytes) && decodePacket(bytes).ticks.length > 0)
        onDelay(performance.now() - seats[1 - seat].sentMs[own.heard++]);
    });
    room.sendBytes(MESSAGE_TYPE, encodeMessage({ kind: 'ready', isReady: true }));
    seats.push(own);
  }
  return seats;
}

/** Each player sends at 60 Hz, at their own moment of the frame, and waits as a page would. */
async function play(matches: Sender[][], seconds: number): Promise<void> {
  const start = performance.now();
  const before = matches.map((seats) => seats.map(({ sentMs }) => sentMs.length));
  for (let ms = 0; ms < 1000 * seconds; ms = performance.now() - start) {
    matches.forEach((seats, number) => {
      for (const { room, seat, sentMs, heard } of seats) {
        const due = before[number][seat] + ms / FRAME_MS - (((2 * number + seat) * 0.618) % 1);
        if (sentMs.length >= due || sentMs.length - heard >= 15) continue;
        room.sendBytes(
          MESSAGE_TYPE,
          encodePacket({ seat, match: 1, from: 2 * sentMs.length, lead: 0 }, TICKS),
        );
        sentMs.push(performance.now());
      }
    });
    await wait(1);
  }
}

export async function loadServer(
  count: number,
): Promise<{ delays: number[]; heaps: number[]; cpu: number }> {
  const server = fork(
    new URL('../dist/cli.js', import.meta.url),
    ['serve', '--port', PORT, '--proxy'],
    {
      execArgv: ['--expose-gc', '--import', GAUGE],
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    },
  );
  // Colyseus's metrics use the same channel.
  const gauge = () =>
    new Promise<{ bytes: number; seconds: number }>((resolve) => {
      server
        .removeAllListeners('message')
        .on('message', (answer) => answer.bytes && resolve(answer));
      server.send('gauge');
    });
  await once(server.stdout, 'data');
  const [delays, heaps] = [[], [(await gauge()).bytes]];
  let cpu = 0;
  for (let wave = 0; wave < 2; wave++) {
    const matches: Sender[][] = [];
    let isMeasuring = false;
    while (matches.length < count)
      matches.push(await startMatch(matches.length, (ms) => isMeasuring && delays.push(ms)));
    await wait(500);
    const before = await gauge();
    await play(matches, SECONDS.warming);
    isMeasuring = true;
    await play(matches, SECONDS.measured);
    isMeasuring = false;
    const during = await gauge();
    cpu = Math.round(
      (100 * (during.seconds - before.seconds)) / (SECONDS.warming + SECONDS.measured),
    );
    // A room that is left in the middle of a match waits ten minutes for its players.
    const finished = encodeMessage({ kind: 'finished', match: 1, choices: {} });
    for (const { room } of matches.flat()) room.sendBytes(MESSAGE_TYPE, finished);
    await Promise.all(matches.flat().map(({ room }) => room.leave()));
    await wait(6000);
    heaps.push(during.bytes, (await gauge()).bytes);
  }
  server.kill('SIGKILL');
  if (delays.length < 0.99 * 2 * 2 * count * 60 * SECONDS.measured)
    throw new Error(`only ${delays.length} packets were relayed`);
  return { delays, heaps: heaps.map((bytes) => bytes / 2 ** 20), cpu };
}
