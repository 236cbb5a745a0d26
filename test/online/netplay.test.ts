import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodePosition } from '../../src/contract/channels.js';
import { readCode } from '../../src/online/codes.js';
import { encodePacket, MOST_VALUE, packTicks } from '../../src/online/packets.js';
import { encodeMessage } from '../../src/online/protocol.js';
import { channelsOnWire } from '../../src/online/seating.js';
import { listBalls } from '../../src/physics/index.js';
import { readInputsFrom, resultOf as resultOfState } from '../../src/session/recording.js';
import { decodeReplay, encodeReplay } from '../../src/session/replay/format.js';
import { playableOf } from '../../src/session/replay/replay.js';
import { createSession } from '../../src/session/session.js';
import { CLEAN, ONLINE, openRoom, resultOf, ROUGH } from './link.js';

const DUEL = 'tennis/ping-duel';
const STEADY = { ...ROUGH, stallEverySeconds: Infinity };

async function duel(options = {}, name = DUEL) {
  const room = await openRoom(name, options);
  const [a, b] = room.start(room.join('a'), room.join('b', options.second));
  return { room, a, b };
}

/** What really happened, from the page's own replay, through the file format. */
function playAgain(page) {
  const replay = decodeReplay(encodeReplay(page.client.netplay.replay('any')));
  const playable = playableOf(page.client.netplay.playable.game, replay);
  const [events, scores] = [[], []];
  const session = createSession(playable, replay.seed, (event) => events.push(event));
  for (const next = readInputsFrom(replay, 0); session.tick < replay.ticks; session.step(next()))
    scores.push(session.status().scores);
  return {
    events,
    scores: [...scores, session.status().scores],
    result: resultOfState(playable, session.state, session.tick),
  };
}

test('your own paddle answers in the next frame, long before the other could know', async () => {
  const { room, a, b } = await duel({ link: STEADY }, 'bricks/co-op');
  a.play = b.play = () => ({});
  room.run(2);
  const paddleX = (page) => page.client.netplay.shown.state.paddles[0].x;
  const before = paddleX(a);
  a.play = () => ({ move1: 100 });
  room.run(0.02);
  expect(paddleX(a)).toBeGreaterThan(before);
  expect(paddleX(b)).toBe(before);
  a.play = () => ({});
  room.run(1);
  expect(paddleX(b)).toBe(paddleX(a));
});

test('guessing stops 30 ticks ahead, and waits', async () => {
  const { room, a, b } = await duel({ link: CLEAN });
  room.run(1);
  b.isUp = false;
  room.run(3);
  expect(a.client.netplay.isWaiting).toBe(true);
  expect(a.client.netplay.shown.tick - resultOf(a).ticks).toBe(30);
});

test('a clock that runs 2% fast is kept in step, and nobody waits', async () => {
  const { room, a, b } = await duel({ link: STEADY, second: { rate: 1.02 } }, 'pencil/wars');
  a.play = b.play = () => ({});
  room.run(5);
  room.run(120, () => a.client.netplay.isWaiting || b.client.netplay.isWaiting);
  const [own, other] = [a, b].map(({ client }) => client.netplay.shown.tick);
  expect(own).toBeGreaterThan(124 * 120);
  expect(Math.abs(own - other)).toBeLessThan(6);
});

test.each(ONLINE)(
  '%s ends as an ordinary replay, and never shows a point that is not so',
  async (name) => {
    const { room, a, b } = await duel({ seed: 5, choices: { level: 2, balls: 3 } }, name);
    const shown = new Set<string>();
    room.run(
      7200,
      () => (shown.add(`${a.client.netplay.shown.status().scores}`), !a.client.isInMatch),
    );
    room.finish(a, b);
    const { scores, result } = playAgain(a);
    expect(result).toEqual(resultOf(b));
    expect(shown.size).toBeGreaterThan(2);
    expect([...new Set(scores.map(String))]).toEqual(expect.arrayContaining([...shown]));
  },
);

test('each return sounds once, though the other bat moves at the last moment', async () => {
  const { room, a, b } = await duel({ link: STEADY }, 'tennis/pronguino');
  // The right bat keeps just clear of the ball, until it is too late for the other page to know.
  const follow =
    (side, clearance) =>
    ({ shown: { state, tick } }) => {
      const [ball = { x: 0, y: 290 }] = listBalls(state.world, 1);
      const aside = ball.x > 660 ? 0 : Math.sign(290 - ball.y) * clearance;
      return {
        [`serve${side}`]: Number(tick % 40 < 20),
        [`point${side}`]: encodePosition(ball.y + aside),
      };
    };
  [a.play, b.play] = [follow(1, 0), follow(2, 75)];
  room.run(40);
  const { events } = playAgain(a);
  const count = (all, kind) =>
    all.filter((event) => event.kind === kind && event.tick < resultOf(a).ticks).length;
  expect(count(events, 'right-hit')).toBeGreaterThan(8);
  for (const kind of ['left-hit', 'right-hit', 'out'])
    expect(count(a.events, kind), kind).toBe(count(events, kind));
});

test('games that part are stopped on both sides, within five seconds', async () => {
  const room = await openRoom(DUEL, { link: CLEAN });
  function playableOf(choices) {
    const { game, setup } = room.seating.playableOf(choices);
    return { setup, game: { ...game, start: (given, seed) => game.start(given, seed + 1) } };
  }
  const pages = room.start(
    room.join('a'),
    room.join('b', { ownSeating: { ...room.seating, playableOf } }),
  );
  room.run(10);
  for (const page of pages) {
    expect([page.client.netplay.differsAt, page.client.isInMatch]).toEqual([600, false]);
    expect(resultOf(page).ticks).toBeLessThan(640);
  }
});

test('pages with other rules find that out at once', async () => {
  const room = await openRoom(DUEL, { link: CLEAN });
  const ownSeating = { ...room.seating, playableOf: () => room.seating.playableOf({ balls: 9 }) };
  const pages = room.start(room.join('a'), room.join('b', { ownSeating }));
  room.run(1);
  expect(pages.map(({ client }) => client.netplay.differsAt)).toEqual([0, 0]);
});

test('a player who reloads within 30 seconds plays the same match, and a late watcher sees it', async () => {
  const { room, a, b } = await duel();
  room.run(12);
  b.leave();
  const watcher = room.join('c');
  room.run(29);
  expect([a.client.room.seats, watcher.client.room.seat]).toEqual([['here', 'away'], undefined]);
  const back = room.join('b');
  room.finish(a, back, watcher);
  expect(resultOf(a).outcome).not.toBe('unfinished');
  expect([resultOf(back), resultOf(watcher)]).toEqual([resultOf(a), resultOf(a)]);
});

test('after 30 seconds the match is called off, and a watcher gets the seat', async () => {
  const { room, a, b } = await duel({ link: CLEAN });
  const watcher = room.join('c');
  room.run(2);
  b.leave();
  room.run(31);
  expect([a.client.isInMatch, resultOf(a).outcome, watcher.client.room.seat]).toEqual([
    false,
    'unfinished',
    1,
  ]);
  room.start(a, watcher);
  expect(a.client.netplay.start.match).toBe(2);
});

test('a change of rules takes back a ready, and a cleared level leads to the next', async () => {
  const room = await openRoom('bricks/co-op', { link: CLEAN, choices: { level: 9 } });
  const [a, b] = ['a', 'b'].map((key) => room.join(key, { frameMs: 4 }));
  room.run(1);
  a.client.setReady(true);
  b.client.choose({ level: 1 });
  room.run(1);
  expect(a.client.room.seats).toEqual(['here', 'here']);
  // Bots can lose too.
  for (let tries = 0; tries < 20 && b.client.room.game.choices.level === 1; tries++) {
    room.finish(...room.start(a, b));
    room.run(1);
  }
  expect([resultOf(a).outcome, b.client.room.game.choices]).toEqual(['won', { level: 2 }]);
});

const packet = (seat, from, ticks) =>
  encodePacket({ seat, match: 1, from, lead: 0 }, packTicks(ticks));

test.each([
  ['the other seat', 'a', packet(1, 0, [[]])],
  ['a seat, from a watcher', 'c', packet(0, 0, [[]])],
  ['the far future', 'a', packet(0, 0, Array(31).fill([]))],
  ['a gap', 'a', packet(0, 5, [[]])],
  ['a value out of range', 'a', packet(0, 0, [[0, MOST_VALUE + 1]])],
  ['half a packet', 'a', packet(0, 0, [[0, 1000]]).slice(0, -1)],
  ['nothing', 'a', new Uint8Array()],
  ['an unknown message', 'a', encodeMessage({ kind: 'start' })],
  ['a ready from a watcher', 'c', encodeMessage({ kind: 'ready', isReady: true })],
])('input for %s is refused, and its sender alone', async (_, key, bytes) => {
  const room = await openRoom(DUEL, { link: CLEAN });
  const pages = { a: room.join('a'), b: room.join('b'), c: room.join('c') };
  for (const page of Object.values(pages)) page.frame = () => undefined;
  room.start(pages.a, pages.b);
  pages[key].send(bytes);
  room.run(1);
  expect(
    Object.entries(pages).flatMap(([name, { refusal }]) => (refusal ? [name, refusal] : [])),
  ).toEqual([key, 'invalid']);
});

test.each(ONLINE)('no input that a room lets through can break %s', async (name) => {
  const playable = (await openRoom(name)).seating.playableOf({});
  const value = fc.oneof(
    fc.integer({ min: -MOST_VALUE, max: MOST_VALUE }),
    fc.integer({ min: -1, max: 4000 }),
  );
  const names = [0, 1].flatMap((side) => channelsOnWire(playable, side).map(({ name }) => name));
  const inputs = fc.dictionary(fc.constantFrom(...names), value);
  fc.assert(
    fc.property(fc.array(inputs, { minLength: 20 }), (all) => {
      const session = createSession(playable, 1);
      for (const each of all) for (let tick = 0; tick < 5; tick++) session.step(each);
      expect(playable.game.fingerprint(session.state).every(Number.isFinite)).toBe(true);
    }),
  );
});

test('a code is read however it is typed or pasted', () => {
  for (const typed of [
    'abcd-2345',
    ' ABCD 2345\n',
    'abcd–2345.',
    'ABCD%202345',
    'http://a.example/#/room/ABCD-2345/',
  ])
    expect(readCode(typed), typed).toBe('ABCD2345');
  for (const typed of ['', 'ABCD-234', 'ABCD-2340', 'ABCD-23456'])
    expect(readCode(typed)).toBeUndefined();
});

test('a new tab gets the seat of a closed one, and never that of an open one', async () => {
  const { room, b } = await duel({ link: CLEAN });
  const second = room.join('c', { formerKey: 'b' });
  b.leave();
  const third = room.join('d', { formerKey: 'b' });
  room.run(1);
  expect([second.client.room.seat, third.client.room.seat]).toEqual([undefined, 1]);
});

test('quick changes of an option all count', async () => {
  const room = await openRoom('bricks/co-op', { link: STEADY, choices: { level: 1 } });
  const [a, b] = [room.join('a'), room.join('b')];
  room.run(1);
  for (let presses = 0; presses < 6; presses++) {
    a.client.choose({ level: a.client.room.game.choices.level + 1 });
    room.run(0.08);
  }
  room.run(1);
  expect(b.client.room.game.choices).toEqual({ level: 7 });
});

test('a game that ends on one side only is reported on both', async () => {
  const room = await openRoom('bricks/co-op', { link: CLEAN });
  function playableOf(choices) {
    const { game, setup } = room.seating.playableOf(choices);
    const status = (state) => ({
      ...game.status(state),
      ...(state.tick >= 100 && { phase: 'over' }),
    });
    return { setup, game: { ...game, status } };
  }
  const pages = room.start(
    room.join('a'),
    room.join('b', { ownSeating: { ...room.seating, playableOf } }),
  );
  room.run(3);
  expect(pages.map(({ client }) => client.netplay.differsAt >= 100)).toEqual([true, true]);
});
