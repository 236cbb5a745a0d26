// What a rule set for this game can say. Lengths are field units, and speeds units per second.
import * as v from 'valibot';
import { between, fewOf, keyList, wholeBetween } from '../../contract/schemas.js';

const place = between(0, 4000);
const length = between(1, 4000);
const speed = between(1, 20_000);
const component = between(-20_000, 20_000);
const factor = between(0.1, 10);
const points = wholeBetween(0, 1e6);
export const id = v.pipe(v.string(), v.regex(/^[a-z][a-z\d-]{0,31}$/));

const brickKind = v.object({
  hits: wholeBetween(1, 100),
  /** A ball damages only a brick with no armour, and only such a brick has to go. */
  armour: wholeBetween(0, 2),
  /** Paid on each hit, times the hits that the brick had left. */
  hitPoints: points,
  breakPoints: points,
});

const action = v.variant('kind', [
  v.object({ kind: v.literal('loseLife') }),
  v.object({
    kind: v.literal('addBalls'),
    balls: fewOf(v.object({ x: place, y: place, vx: component, vy: component })),
  }),
]);

const powerUp = v.object({
  onCatch: fewOf(action),
  /** What it multiplies while it lasts. */
  modifiers: v.partial(v.object({ speed: factor, width: factor, points: factor, damage: factor })),
  lasts: v.variant('kind', [
    v.object({ kind: v.literal('instant') }),
    v.object({ kind: v.literal('hits'), count: wholeBetween(1, 1000) }),
    v.object({ kind: v.literal('ticks'), count: wholeBetween(1, 1e6) }),
    v.object({ kind: v.literal('untilOneBall') }),
  ]),
  /** What catching it does while it is active. */
  again: v.picklist(['renew', 'extend']),
  cancels: fewOf(id),
});

const paddle = v.object({
  /** The open edge that it guards. */
  edge: v.picklist(['bottom', 'top']),
  /** The y of the side that faces the bricks. */
  face: place,
  width: length,
  thickness: length,
  /** On keys and buttons. A pointer moves it at once. */
  speed,
  keys: v.object({ left: keyList, right: keyList, serve: keyList }),
});

export const rulesSchema = v.object({
  name: id,
  /** Which surroundings it is drawn in. */
  theme: v.picklist(['bar', 'walled']),
  field: v.object({ width: length, height: length }),
  /** What the walls enclose. A side that a paddle guards is open. */
  court: v.object({ x: place, y: place, width: length, height: length }),
  /** Where bricks go. A level of more columns or rows than these is squeezed into their room. */
  grid: v.object({
    x: place,
    y: place,
    pitchX: length,
    pitchY: length,
    brickWidth: length,
    brickHeight: length,
    columns: wholeBetween(1, 128),
    rows: wholeBetween(1, 128),
  }),
  ball: v.object({
    radius: between(1, 100),
    damage: wholeBetween(1, 100),
    /** The least share of its speed that is up or down: the sine of the least angle. */
    leastRise: between(0.05, 0.7),
    /** A hit this near a brick's edge is on the seam, and damages its neighbour too. */
    seam: between(0, 100),
  }),
  /** One for each seat. */
  paddles: v.pipe(v.array(paddle), v.minLength(1), v.maxLength(2)),
  /** Given for the bottom paddle, and mirrored for the top. */
  serve: v.variant('kind', [
    v.object({ kind: v.literal('fixed'), vx: component, vy: component }),
    /** Straight out, turned either way by up to the angle whose tangent is `slope`. */
    v.object({ kind: v.literal('random'), speed, slope: between(0, 10) }),
  ]),
  return: v.variant('kind', [
    /** Away at `speed`, and sideways by up to as much, by where it meets the paddle. */
    v.object({ kind: v.literal('offset'), speed }),
    /** A mirror, with a share of the paddle's velocity added. */
    v.object({
      kind: v.literal('spin'),
      share: between(0, 2),
      mostPaddleSpeed: speed,
      leastSpeed: speed,
      mostSpeed: speed,
    }),
  ]),
  /** What a corner does to a ball that comes at it on both axes: a mirror, or out at 45°. */
  corners: v.picklist(['true', 'diagonal']),
  lives: wholeBetween(1, 99),
  bricks: v.record(id, brickKind),
  drops: v.object({ width: length, height: length, speed }),
  powerUps: v.record(id, powerUp),
  /** What each token of a level file stands for, by its name in capitals. */
  tokens: v.record(v.string(), v.object({ brick: id, drop: v.optional(id) })),
});

export type Rules = v.InferOutput<typeof rulesSchema>;
export type BrickKind = v.InferOutput<typeof brickKind>;
export type PowerUp = v.InferOutput<typeof powerUp>;
export type Action = v.InferOutput<typeof action>;
export type PaddleRules = v.InferOutput<typeof paddle>;

/** A row of one of the rules' tables. The set-up's schema has already checked that it is there. */
export function rowOf<Row>(table: Readonly<Record<string, Row>>, rowId: string): Row {
  const row = table[rowId];
  if (row === undefined) throw new Error(`the rules have no row "${rowId}"`);
  return row;
}
