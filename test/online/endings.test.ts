// What each page is told when a match stops, and what it gets back afterwards.
import { expect, test } from 'vitest';
import { describeResult } from '../../src/online/results.js';
import { encodeReplay } from '../../src/session/replay/format.js';
import { CLEAN, openRoom, resultOf } from './link.js';

async function match(name = 'tennis/ping-duel') {
  const room = await openRoom(name, { link: CLEAN });
  const [a, b] = room.start(room.join('a'), room.join('b'));
  const told = ({ client }) =>
    describeResult(client.netplay, client.ending, room.seating).join(': ');
  return { room, a, b, told };
}

/** Serves, and gets out of the way. */
const lose = ({ seat, shown }) => ({
  [`serve${seat + 1}`]: Number(shown.tick % 40 < 20),
  [`move${seat + 1}`]: 100,
});
const fileOf = ({ client }) => encodeReplay(client.netplay.replay('any'));

test('a reload after the end gets the same result and replay, and a newcomer gets neither', async () => {
  const { room, a, b, told } = await match();
  a.play = b.play = lose;
  const watcher = room.join('c');
  room.finish(a, b, watcher);
  room.run(1);
  expect([told(a), told(b)]).toContain('You win!');
  for (const page of [a, b, watcher]) page.leave();
  const reloaded = [room.join('a'), room.join('new tab', { formerKey: 'b' }), room.join('c')];
  const newcomer = room.join('d');
  room.run(3);
  expect(reloaded.map(({ client }) => client.isInMatch)).toEqual([false, false, false]);
  expect(reloaded.map(told)).toEqual([a, b, watcher].map(told));
  expect(reloaded.map(fileOf)).toEqual([a, b, watcher].map(fileOf));
  expect(newcomer.client.netplay).toBeUndefined();
  room.start(reloaded[0], reloaded[1]);
  expect(newcomer.client.room.match).toBe(2);
});

test('a page that has seen the end is not shown it again when it reconnects', async () => {
  const { room, a, b } = await match();
  a.play = b.play = lose;
  room.finish(a, b);
  room.run(1);
  const { netplay } = b.client;
  b.leave();
  const back = b.comeBack();
  room.run(1, () => back.client.isInMatch);
  expect([back.client.netplay === netplay, back.client.isInMatch]).toEqual([true, false]);
});

test.each(['reconnects', 'reloads'])(
  'a player who %s after 32 seconds is told why, and watches',
  async (how) => {
    const { room, a, b, told } = await match();
    const watcher = room.join('c');
    room.run(7);
    b.leave();
    room.run(32);
    const back = how === 'reloads' ? room.join('b') : b.comeBack();
    room.run(2);
    expect([back.refusal, back.client.isInMatch]).toEqual([undefined, false]);
    expect([back.client.room.seat, back.client.room.hasLostSeat]).toEqual([undefined, true]);
    expect([a, watcher, back].map(told)).toEqual([
      'Called off: Right was away for over 30 seconds.',
      'Called off: Right was away for over 30 seconds.',
      'Called off: You were away for over 30 seconds.',
    ]);
    expect(resultOf(back)).toEqual(resultOf(a));
    watcher.leave(true);
    room.run(1);
    expect([back.client.room.seat, back.client.room.hasLostSeat]).toEqual([1, false]);
  },
);

test('a player who comes back to the next match watches it', async () => {
  const { room, a, b } = await match();
  const watcher = room.join('c');
  room.run(2);
  b.leave();
  room.run(31);
  room.start(a, watcher);
  const back = b.comeBack();
  room.run(7);
  expect([back.refusal, back.client.netplay.start.match, back.client.netplay.seat]).toEqual([
    undefined,
    2,
    undefined,
  ]);
  expect([back.client.room.hasLostSeat, back.client.isNeeded]).toEqual([true, false]);
});

test('leaving a match gets the usual 30 seconds, and leaving the lobby frees the seat', async () => {
  const { room, a, b } = await match();
  room.run(2);
  b.leave(true);
  room.run(29);
  expect([a.client.isInMatch, a.client.room.seats]).toEqual([true, ['here', 'away']]);
  const back = room.join('b');
  a.play = back.play = lose;
  room.finish(a, back);
  expect(resultOf(a).outcome).not.toBe('unfinished');
  room.run(1);
  back.leave(true);
  room.run(1);
  expect(a.client.room.seats).toEqual(['here', 'empty']);
});

test('pages whose games are of different revisions are told so, after a reload too', async () => {
  const room = await openRoom('tennis/ping-duel', { link: CLEAN });
  function playableOf(choices) {
    const { game, setup } = room.seating.playableOf(choices);
    return { game, setup: { ...setup, revision: (setup.revision ?? 1) + 1 } };
  }
  const ownSeating = { ...room.seating, playableOf };
  const [a, b] = room.start(room.join('a'), room.join('b', { ownSeating }));
  room.run(1);
  a.leave();
  const reloaded = room.join('a');
  room.run(1);
  for (const { client } of [a, b, reloaded])
    expect(describeResult(client.netplay, client.ending, room.seating)[0]).toBe(
      'Different versions',
    );
});

test('in Co-op, only the player who holds the ball is told to launch it', async () => {
  const { room, a, b } = await match('bricks/co-op');
  const watcher = room.join('c');
  a.play = b.play = () => ({});
  room.run(1);
  const [holder, ...others] = [a, b, watcher].sort(
    (one, other) => other.client.isToServe - one.client.isToServe,
  );
  expect([holder, ...others].map(({ client }) => client.isToServe)).toEqual([true, false, false]);
  holder.play = ({ seat }) => ({ [`serve${seat + 1}`]: 1 });
  room.run(0.5);
  expect([holder.client.netplay.shown.status().phase, holder.client.isToServe]).toEqual([
    'playing',
    false,
  ]);
});
