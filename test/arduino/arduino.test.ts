import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createArduino } from '../../src/arduino/arduino.js';
import { createFrameReader, encodeFrame } from '../../src/arduino/frames.js';
import { createSmoother } from '../../src/arduino/smoothing.js';
import { bindArduino } from '../../src/player/arduino-input.js';
import { loadRules } from '../catalogue.js';
import { seatPlayer } from '../player/seat.js';

const report = (knob = 512, { buttons = 0, clicks = 0 } = {}) => [
  ...encodeFrame('report', [knob >> 8, knob & 255, 255, 255, buttons, clicks]),
];
const GREETING = [...encodeFrame('greeting', [1])];

function plugIn(sketch = 'carom', isSwapped = false) {
  const board = createArduino();
  const rig = {
    board,
    now: 0,
    events: [],
    send: (bytes: number[]) => board.receive(Uint8Array.from(bytes), rig.now),
    plug() {
      board.plug({ sketch, isSwapped }, () => {}, rig.now);
      if (sketch === 'carom') rig.send(GREETING);
    },
    wait(ms: number, each = () => {}) {
      for (const end = rig.now + ms; rig.now < end; board.poll(rig.now)) {
        rig.now += 10;
        each();
      }
    },
  };
  rig.plug();
  board.listen((event) => rig.events.push(event));
  return rig;
}

async function seated(game: string, rules: string, options = {}) {
  const rig = plugIn();
  const { player } = seatPlayer(await loadRules(game, rules), {}, options);
  const input = bindArduino(rig.board, {
    player,
    button: (index, ...press) => player.mode.controls.controller(index).press(...press),
  });
  const play = (ms: number, bytes?: number[]) =>
    rig.wait(ms, () => {
      if (bytes) rig.send(bytes);
      player.frame(rig.now);
      input.update(rig.now);
    });
  player.mode.play();
  return { rig, player, play, state: player.mode.match.session.state };
}

test('the frames are those that docs/arduino.md gives', () => {
  expect(Buffer.from(encodeFrame('hello')).toString('hex')).toBe('a548001e95');
});

test('every whole frame is found, among any garbage and however it is cut up', () => {
  const piece = fc.record({
    garbage: fc.array(fc.constantFrom(0xa5, 0x52, 6, 0x47, 1, 0, 255), { maxLength: 12 }),
    cutShort: fc.integer({ min: 0, max: 8 }),
    knob: fc.integer({ min: 0, max: 1023 }),
  });
  fc.assert(
    fc.property(fc.array(piece), fc.integer({ min: 1, max: 40 }), (pieces, size) => {
      const bytes = pieces.flatMap(({ garbage, cutShort, knob }) => [
        ...garbage,
        ...report(1).slice(0, cutShort),
        ...report(knob),
      ]);
      const read = createFrameReader();
      const frames = [];
      for (let at = 0; at < bytes.length; at += size)
        frames.push(...read(Uint8Array.from(bytes.slice(at, at + size))));
      expect(frames.map(({ payload }) => payload.getUint16(0))).toEqual(
        pieces.map(({ knob }) => knob),
      );
    }),
  );
});

test('a fast turn passes at once, a slow one keeps up, and both ends can be reached', () => {
  const steady = createSmoother();
  steady(100);
  expect(steady(900)).toBeCloseTo(900 / 1023, 1);
  let share;
  for (let reading = 900; reading >= 512; reading--) share = steady(reading);
  expect(Math.abs(share - 0.5)).toBeLessThan(0.02);
  expect([steady(1015), steady(8)]).toEqual([1, 0]);
});

test('of a second of queued reports only the newest counts', () => {
  const { send, events } = plugIn();
  send(
    Array.from({ length: 250 }, (_, at) =>
      report(4 * at, { buttons: at & 1 & Number(at < 99) }),
    ).flat(),
  );
  expect(events).toEqual([{ kind: 'knob', index: 0, share: expect.closeTo(0.98, 1) }]);
});

test("the encoder's count wraps round, and a reset board's count is no turn", () => {
  const { send, events } = plugIn();
  for (const clicks of [254, 1, 255]) send(report(0, { clicks }));
  send([...GREETING, ...report(0, { clicks: 0 })]);
  expect(events.filter(({ kind }) => kind === 'turn').map(({ clicks }) => clicks)).toEqual([3, -2]);
});

test('a host that was held up does not take the board for silent', () => {
  const { board } = plugIn();
  board.poll(1000);
  expect(board.state).toBe('ready');
});

test.each([
  ['unplugged', (rig) => rig.board.unplug(rig.now), (rig) => rig.plug()],
  ['stopped answering', () => {}, (rig) => rig.send(GREETING)],
])(
  'a board that has %s pauses the rally, which goes on when it is back',
  async (words, lose, mend) => {
    const { rig, player, play, state } = await seated('bricks', 'pibreaker');
    play(50, report(512, { buttons: 1 }));
    lose(rig);
    play(300);
    const { tick } = state;
    play(5000);
    expect([player.presenter.status().phase, player.menu().lines.join()]).toEqual([
      'playing',
      expect.stringContaining(words),
    ]);
    mend(rig);
    play(1900, report(1023));
    expect([state.tick, player.menu().lines]).toEqual([tick, ['The board is back. Get ready…']]);
    play(200, report(1023));
    expect([player.screen.kind, state.paddles[0].x]).toEqual(['playing', 220]);
  },
);

test('a game that the player paused stays paused when the board comes back', async () => {
  const { rig, player, play } = await seated('bricks', 'pibreaker');
  player.send({ kind: 'pause' });
  rig.board.unplug(rig.now);
  rig.plug();
  play(3000, report());
  expect(player.screen.kind).toBe('paused');
});

test('keys take the paddle from a knob at rest, and a turn takes it back', async () => {
  const { rig, player, play, state } = await seated('bricks', 'pibreaker');
  play(50, report(1023));
  player.mode.controls.key('KeyA', true, rig.now);
  play(1000, report(1023));
  player.mode.controls.key('KeyA', false, rig.now);
  expect(state.paddles[0].x).toBe(20);
  play(50, report(512));
  expect(state.paddles[0].x).toBeCloseTo(120, -0.5);
});

test('an encoder stands in for a knob, and a knob for an encoder', async () => {
  const bricks = await seated('bricks', 'pibreaker');
  for (const clicks of [0, 3]) bricks.play(30, report(0xffff, { clicks }));
  expect(bricks.state.paddles[0].x).toBe(150);
  const wrap = await seated('matrix', 'wrap');
  for (const knob of [100, 200]) wrap.play(100, report(knob));
  expect(wrap.state.paddle).toBe(5);
});

test('in Pencil Wars a knob picks a ship, and aims it through a whole turn', async () => {
  const { play, state } = await seated('pencil', 'wars');
  const own = state.ships.filter(({ side }) => side === state.turn);
  play(30, report(1023));
  expect(state.ships[state.picked]).toBe(own[4]);
  play(30, report(1023, { buttons: 1 }));
  for (const [knob, vx, vy] of [
    [512, 0, -1],
    [762, 1, 0],
    [0, 0, 1],
    [262, -1, 0],
  ]) {
    play(30, report(knob));
    expect(Math.hypot(own[4].heading.vx - vx, own[4].heading.vy - vy)).toBeLessThan(0.1);
  }
});

test("Pronguino's bytes are two knobs, or two knobs and two buttons, either way round", () => {
  const early = plugIn('pronguino-2');
  early.send([0xf3]);
  expect(early.board.knobs).toEqual([1, 0.2]);
  const late = plugIn('pronguino-4', true);
  late.send([0x00, 0xf4]);
  late.wait(5000);
  expect([late.board.state, late.board.knobs]).toEqual(['ready', [0.5, 1]]);
  expect(late.events.at(-1)).toEqual({ kind: 'button', index: 1, isDown: true });
});

test("a Pronguino knob glides between its steps, and does not follow one's flicker", () => {
  const { send, wait, board } = plugIn('pronguino-2');
  send([0x00]);
  send([0xf0]);
  wait(60);
  expect(board.knobs[0]).toBeCloseTo(0.5);
  const places = [0xe0, 0xf0, 0xe0, 0xf0, 0xe0, 0xf0].map((byte) => {
    send([byte]);
    wait(150);
    return board.knobs[0];
  });
  expect(new Set(places).size).toBe(1);
  wait(400);
  expect(board.knobs[0]).toBe(1);
});
