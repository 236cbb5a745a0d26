import { expect, test } from 'vitest';
import { limitLogs } from '../../../src/hosts/server/rooms/limits.js';
import { describeResult } from '../../../src/online/results.js';
import { CLEAN, openRoom, resultOf } from '../../online/link.js';

const MOST_BYTES = 20_000;

/** Two rooms in one server. In the second, the first player's mouse never rests. */
async function twoRooms() {
  const rooms = [];
  const onLogGrown = () =>
    limitLogs(
      rooms.map(({ relay }) => relay),
      MOST_BYTES,
    );
  for (const isBusy of [false, true]) {
    const room = await openRoom('tennis/pronguino', { link: CLEAN, onLogGrown });
    const [a, b] = room.start(room.join('a'), room.join('b'));
    a.play = b.play = () => ({});
    let moves = 0;
    if (isBusy) a.play = () => ({ point1: 1000 + (moves++ % 999) });
    rooms.push({ ...room, a, b });
  }
  return rooms;
}

test('past the limit on all logs, the largest match is called off, and says why', async () => {
  const [calm, busy] = await twoRooms();
  for (let seconds = 0; seconds < 40; seconds++) {
    for (const room of [calm, busy]) room.run(1);
    expect(calm.relay.logBytes + busy.relay.logBytes).toBeLessThanOrEqual(MOST_BYTES);
  }
  expect([calm.a.client.isInMatch, busy.relay.logBytes]).toEqual([true, 0]);
  for (const { client } of [busy.a, busy.b])
    expect(describeResult(client.netplay, client.ending, busy.seating)).toEqual([
      'Called off',
      'The server ran short of memory, and this match took the most of it.',
    ]);
  expect(resultOf(busy.a)).toEqual(resultOf(busy.b));
  busy.start(busy.a, busy.b);
  expect(busy.a.client.room.match).toBe(2);
});

test('the log of a match that has ended counts too, and gives way without a word', async () => {
  const [calm, busy] = await twoRooms();
  busy.run(20);
  busy.b.leave();
  busy.run(31);
  expect(busy.relay.logBytes).toBeGreaterThan(MOST_BYTES / 2);
  calm.run(35);
  expect([calm.a.client.isInMatch, busy.relay.logBytes]).toEqual([true, 0]);
  const back = busy.b.comeBack();
  busy.run(1);
  expect([back.client.isInMatch, busy.a.client.ending.cause]).toEqual([false, 'away']);
});
