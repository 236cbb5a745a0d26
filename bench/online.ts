// What playing online costs a page, a connection and a server.
import { encodePosition } from '../dist/contract/channels.js';
import { CATALOGUE, isForTwo } from '../dist/catalogue/catalogue.js';
import { createNetplay } from '../dist/online/netplay.js';
import { MOST_AHEAD_TICKS } from '../dist/online/protocol.js';
import { channelsOnWire, seatingOf } from '../dist/online/seating.js';
import type { Playable } from '../dist/contract/game.js';
import { createBots } from '../dist/session/bots.js';
import { createRollback } from '../dist/session/rollback.js';
import { createSession } from '../dist/session/session.js';
import { loadRules } from './load.js';
import { loadServer } from './online-load.js';
import { createTable } from './table.js';
import { percentile } from './timing.js';

/** A WebSocket frame from a browser, and Colyseus's two bytes. */
const FRAMING_BYTES = 8;

/** Whole matches with one seat 30 ticks late, and a wrong guess at every frame. */
function rewindTimes(playable: Playable, seed: number): number[] {
  const [truth, bots] = [createSession(playable, seed), createBots(playable, seed)];
  const rollback = createRollback(playable, seed, () => undefined);
  const nudged = channelsOnWire(playable, 1).find(({ kind }) => kind === 'axis').name;
  const [late, times] = [[], []];
  while (truth.status().phase !== 'over' && truth.tick < 12_000) {
    const wanted = bots.play(truth.state);
    const inputs = {
      ...wanted,
      [nudged]: Math.trunc((wanted[nudged] ?? 0) * (truth.tick % 2 ? 1 : 0.99)) || truth.tick % 2,
    };
    truth.step(inputs);
    rollback.add(0, inputs);
    if (late.push(inputs) <= MOST_AHEAD_TICKS) continue;
    rollback.add(1, late.shift());
    if (truth.tick % 2 === 1) continue;
    const start = performance.now();
    rollback.advanceTo(truth.tick);
    times.push(performance.now() - start);
  }
  return times;
}

/** A mouse that moves on every tick, on a screen of 240 Hz. */
function bytesPerSecond(playable: Playable): number {
  let bytes = 0;
  const start = { kind: 'start', match: 1, seat: 0, seed: 1, choices: {}, ticks: [0, 0] } as const;
  const netplay = createNetplay(playable, start, ({ length }) => (bytes += length + FRAMING_BYTES));
  netplay.hearPacket({ seat: 1, match: 1, from: 0, lead: -999, ticks: Array(20_000).fill([]) });
  for (let nowMs = 0; nowMs < 60_000 && !netplay.isDone; nowMs += 1000 / 240)
    netplay.frame(nowMs, () => ({ point1: encodePosition(300 + 200 * Math.sin(nowMs / 300)) }));
  const ping = JSON.stringify({ kind: 'ping', sentMs: 1e6, delayMs: 100 }).length + FRAMING_BYTES;
  return (bytes * 120) / netplay.shown.tick + ping;
}

/** Returns whether every target was met. */
export async function benchOnline(): Promise<boolean> {
  const table = createTable('Online');
  for (const { game, ruleSets } of CATALOGUE) {
    for (const { rules } of ruleSets.filter(isForTwo)) {
      const seating = seatingOf(await loadRules(game, rules));
      const matches = [1, 13, 25, 37, 49, 60].map((level) => seating.playableOf({ level }));
      // The first pass warms up.
      matches.forEach(rewindTimes);
      const times = matches.flatMap(rewindTimes);
      const mean = times.reduce((sum, time) => sum + time) / times.length;
      const slow = percentile(times, 0.99);
      const figure = `mean ${mean.toFixed(2)} ms, 99% ${slow.toFixed(2)}`;
      table.row(`${rules}: 30 ticks again`, figure, ['99% under 1 ms', slow < 1]);
      const bytes = bytesPerSecond(matches[0]);
      table.row(`${rules}: sent`, `${bytes.toFixed(0)} bytes a second`, [
        'under 2,000',
        bytes < 2000,
      ]);
    }
  }
  const { delays, heaps, cpu } = await loadServer(200);
  const [usual, slow] = [0.5, 0.99].map((share) => percentile(delays, share));
  table.row(
    '200 matches: relay delay',
    `median ${usual.toFixed(1)} ms, 99% ${slow.toFixed(1)}; ${cpu}% of a core`,
    ['99% under 20 ms', slow < 20],
  );
  table.row(
    'heap before, in and after them, twice',
    `${heaps.map((size) => size.toFixed(1)).join(', ')} MB`,
    ['given back', heaps[4] < heaps[2] + 1 && heaps[4] < heaps[0] + 4],
  );
  return table.metAll;
}
