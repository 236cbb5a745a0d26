import { describe, expect, test } from 'vitest';
import { anglesOf, createFileNamer, KIND_NAMES, nameOf } from '../../src/inspector/collision.js';
import { createInspector, usualSwitches } from '../../src/inspector/inspector.js';
import { moveThenTest } from '../../src/inspector/move-then-test.js';
import { OVERLAY_NAMES } from '../../src/inspector/overlay.js';
import {
  createCollisionIndex,
  observeNext,
  predictPaths,
} from '../../src/inspector/collision-index.js';
import { createReplaySource } from '../../src/player/sources/replay.js';
import { hashState } from '../../src/session/hash.js';
import { setupOf } from '../games/bricks/table.js';
import { loadRules, recordDrawing, RULE_SETS } from '../catalogue.js';
import { recordBots, recordScript } from '../session/replay/recorded.js';

const near = (value: number) => expect.closeTo(value, 6);
const { game: bricks } = await loadRules('bricks', 'pibreaker');

/** From (120, 310) at 45°: the right wall, a solid brick, the left wall, and the paddle's corner. */
const GRID = 'B\nS\nS\nS\nS\nW W W W W W';
const rally = () =>
  recordScript({ game: bricks, setup: setupOf(GRID) }, [
    [1, { serve1: 1 }],
    [260],
    [120, { move1: -100 }],
  ]);

function collisionsOf({ playable, history, replay }) {
  const cursor = history.newCursor();
  return Array.from(
    { length: replay.ticks },
    () => observeNext(playable.game, cursor).collisions,
  ).flat();
}

const drawingOf = (inspector, options = {}) =>
  recordDrawing(
    { draw: (surface, _, look) => inspector.draw(surface, look, 1) },
    undefined,
    { options },
    1,
  );

test('each collision has its kind, its exact instant and place, and the way in and out', () => {
  const [placed, wall, solid, , paddle, ...rest] = collisionsOf(rally());
  expect(placed).toMatchObject({ kind: 'ball-placed', tick: 0, point: { x: 120, y: 315 } });
  expect([wall.kind, nameOf(wall), wall.tick + wall.share]).toEqual([
    'ball-boundary',
    'ball 1 and right wall',
    near(1 + (115 / 267) * 120),
  ]);
  expect(wall).toMatchObject({ point: { x: near(240), y: near(195) }, normal: { x: -1, y: 0 } });
  expect(anglesOf(wall)).toEqual({ in: near(45), out: near(45) });
  expect([solid.kind, solid.body.name, solid.ball.x]).toEqual([
    'obstacle',
    'solid row 6 column 4',
    near(130),
  ]);
  // The way out is the game's own return, and not the engine's mirror.
  expect(paddle).toMatchObject({
    kind: 'paddle-ball',
    ball: { in: { vx: 267, vy: 267 }, out: { vx: near(-267), vy: -267 } },
  });
  expect(rest.filter(({ kind }) => kind === 'paddle-boundary')).toMatchObject([
    { body: { name: 'left wall' }, paddle: { x: near(0) } },
  ]);
});

test('a brick is named, even by the hit that breaks it', async () => {
  const recorded = await recordBots('bricks', 'pibreaker', 20);
  const hits = collisionsOf(recorded).filter(({ kind, tick }) => kind === 'brick' && tick < 2400);
  expect(hits.length).toBeGreaterThanOrEqual(10);
  expect(
    hits.every(({ body }) => /^brick row \d column \d$/.test(body.name) && body.width === 38),
  ).toBe(true);
});

test('a picture is named for the tick, the objects and their coordinates, and no name is used twice', () => {
  const [, , solid] = collisionsOf(rally());
  const name = 'tick-0000099_ball-1_x130.0_y90.0_solid-row-6-column-4_x120.0_y75.0';
  expect([solid, solid].map(createFileNamer())).toEqual([`${name}.png`, `${name}_2.png`]);
  expect(createFileNamer()({ ...solid, body: { ...solid.body, name: '../a\\b' } })).not.toMatch(
    /[/\\]/,
  );
});

test('move-then-test puts the ball where the next frame finds it, deep in the body or past it', () => {
  const [, wall, solid] = collisionsOf(rally());
  // The wall is met 1/120 + 115/267 = 0.439 s in; at 20 frames a second the next is at 0.45 s.
  const depth = 267 * (0.45 - 1 / 120) - 115;
  expect(moveThenTest(wall, 20)).toMatchObject({
    after: { x: near(235 + depth) },
    before: { x: near(235 + depth - 267 / 20) },
    depth: near(depth),
    isNoticed: true,
  });
  const fast = { ...solid, ball: { ...solid.ball, in: { vx: 0, vy: -3000 } } };
  expect([moveThenTest(fast, 20).isNoticed, moveThenTest(solid, 60).isNoticed]).toEqual([
    false,
    true,
  ]);
});

test('the trail turns at the exact contact, and the predicted path is the one that the ball takes', () => {
  const { history } = rally();
  const collisionIndex = createCollisionIndex(history);
  const cursor = history.newCursor();
  collisionIndex.cover(60);
  cursor.seek(60);
  const bounces = (paths) =>
    paths.map((path) => path.filter(({ isBounce }) => isBounce).map(({ x, y }) => [x, y]));
  expect(bounces(collisionIndex.trails(60))).toEqual([[[near(235), near(195)]]]);
  expect(bounces(predictPaths(history, cursor.state, 60))).toEqual([
    [
      [near(130), near(90)],
      [near(5), near(215)],
      [near(100), near(310)],
    ],
  ]);
});

describe('the switches', () => {
  function watch(change) {
    const { playable, replay } = rally();
    const viewer = createReplaySource(playable, replay);
    const inspector = createInspector(viewer, usualSwitches());
    change(inspector.switches);
    let now = 0;
    const play = () => {
      viewer.resume();
      while (viewer.isPlaying) {
        viewer.advance((now += 50), 1);
        inspector.update();
      }
      viewer.advance(now, 1);
      inspector.update();
    };
    return { viewer, inspector, play };
  }

  test('log lists only the kinds that are on', () => {
    const { inspector, play } = watch(
      (switches) => (switches.log = new Set(['paddle-boundary', 'ball-placed'])),
    );
    play();
    expect(inspector.log.map(({ kind }) => kind)).toEqual(['ball-placed', 'paddle-boundary']);
  });

  test('pause stops on each collision of that kind, magnified, and playing on goes to the next', () => {
    const { viewer, inspector, play } = watch(({ pause }) => pause.add('ball-boundary'));
    play();
    expect([viewer.tick, inspector.focus.body.name]).toEqual([53, 'right wall']);
    expect(drawingOf(inspector).map(({ values }) => values[0])).toContain(
      'Ball hits boundary: ball 1 and right wall',
    );
    play();
    expect(inspector.focus.body.name).toBe('left wall');
    viewer.stopAt(viewer.tick - 1);
    inspector.update();
    expect(inspector.focus).toBeUndefined();
  });

  test('snapshot catches each collision once, however often it is played, and a jump catches none', () => {
    const { viewer, inspector, play } = watch(({ snapshot }) =>
      snapshot.add('ball-placed').add('paddle-boundary'),
    );
    viewer.seek(1e9);
    inspector.update();
    expect(inspector.snapshots).toEqual([]);
    play();
    play();
    expect(inspector.snapshots.map(({ kind }) => kind)).toEqual(['ball-placed', 'paddle-boundary']);
  });

  test.each([...OVERLAY_NAMES, 'move-then-test'])(
    'the overlay %s draws something of its own',
    (name) => {
      const { viewer, inspector } = watch(({ shown }) => shown.clear());
      viewer.stopAt(60);
      viewer.advance(0, 1);
      inspector.update();
      expect(drawingOf(inspector)).toEqual([]);
      if (name === 'move-then-test') inspector.switches.naiveRate = 30;
      else inspector.switches.shown.add(name);
      expect(
        drawingOf(inspector).filter(({ call }) => /^(arc|lineTo|roundRect)$/.test(call)),
      ).not.toEqual([]);
    },
  );
});

test.each(RULE_SETS)(
  '%s/%s: inspecting finds collisions, and never changes the game',
  async (game, rules) => {
    const { playable, replay } = await recordBots(game, rules, 10);
    const viewer = createReplaySource(playable, replay);
    const inspector = createInspector(viewer, {
      ...usualSwitches(),
      snapshot: new Set(KIND_NAMES),
      naiveRate: 20,
    });
    for (let now = 0; viewer.isPlaying; now += 100) {
      viewer.advance(now, 1);
      inspector.update();
      drawingOf(inspector, playable.values);
    }
    expect(hashState(playable.game, viewer.state)).toBe(replay.result.hash);
    expect(inspector.snapshots.length).toBeGreaterThan(0);
    for (const collision of inspector.snapshots) {
      expect(Math.hypot(collision.normal.x, collision.normal.y)).toBeCloseTo(1);
      inspector.magnify(collision);
      inspector.update();
      expect(
        JSON.stringify(
          drawingOf(inspector, playable.values).map(({ values }) =>
            values.filter((value) => value !== undefined),
          ),
        ),
      ).not.toMatch(/null|NaN/);
    }
  },
);

test('a close-up is the same picture on a host that keeps a still layer', () => {
  const { playable, replay } = rally();
  const inspector = createInspector(createReplaySource(playable, replay), usualSwitches());
  inspector.magnify(collisionsOf(rally())[2]);
  inspector.update();
  const drawing = (look) =>
    recordDrawing(
      { draw: (surface, _, own) => inspector.draw(surface, own, 1) },
      undefined,
      look,
      1,
    );
  expect(drawing({ drawStill() {} })).toEqual(drawing({}));
});

test.each(RULE_SETS.filter(([game]) => game === 'matrix'))(
  '%s/%s: a contact lies on the edge of what was hit, in line with the ball',
  async (game, rules) => {
    const hits = collisionsOf(await recordBots(game, rules, 60)).filter(({ ball }) => ball);
    expect(hits.map(({ kind }) => kind)).toContain('ball-boundary');
    for (const { kind, body, point, normal, ball } of hits) {
      const [place, start, size] = normal.x
        ? ['x', body.x, body.width]
        : ['y', body.y, body.height];
      const across = normal.x ? 'y' : 'x';
      expect([kind, point[place], point[across]]).toEqual([
        kind,
        near(normal[place] > 0 ? start + size : start),
        near(ball[across]),
      ]);
    }
  },
);
