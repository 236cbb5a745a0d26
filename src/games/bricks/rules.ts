// What a rule set for this game can say. Lengths are field units, and speeds units per second.
import * as v from 'valibot';
import { between, keyList, wholeBetween } from '../../contract/schemas.js';
import { brickKind, component, flag, id, place, powerUp, speed, ticks } from './rows.js';

const length = between(1, 4000);
const percent = wholeBetween(0, 100);
export const lives = wholeBetween(1, 99);

const paddle = v.strictObject({
  /** The open edge that it guards. */
  edge: v.picklist(['bottom', 'top']),
  shape: v.optional(v.picklist(['box', 'capsule'])),
  /** The y of the side that faces the bricks. */
  face: place,
  width: length,
  /** How far power-ups can resize it. */
  widths: v.optional(v.strictObject({ least: length, most: length })),
  thickness: length,
  /** On keys and buttons. A pointer moves it at once. */
  speed,
  keys: v.strictObject({ left: keyList, right: keyList, serve: keyList }),
});

export const rulesSchema = v.strictObject({
  name: id,
  /** Which surroundings it is drawn in. */
  theme: v.picklist(['bar', 'walled', 'framed', 'worlds']),
  field: v.strictObject({ width: length, height: length }),
  /** What the walls enclose. A side that a paddle guards is open. */
  court: v.strictObject({ x: place, y: place, width: length, height: length }),
  /** Where bricks go. A level of more columns or rows than these is squeezed into their room. */
  grid: v.strictObject({
    x: place,
    y: place,
    pitchX: length,
    pitchY: length,
    brickWidth: length,
    brickHeight: length,
    columns: wholeBetween(1, 128),
    rows: wholeBetween(1, 128),
    /** Whether a level of fewer rows stands in the middle of their room. */
    isCentred: flag,
  }),
  ball: v.strictObject({
    radius: between(1, 100),
    damage: wholeBetween(1, 100),
    /** The least share of its speed that is up or down: the sine of the least angle. */
    leastRise: between(0.05, 0.7),
    /** A hit this near a brick's edge is on the seam, and damages its neighbour too. */
    seam: between(0, 100),
    /** The only ways that it may go, with their mirror images. */
    directions: v.optional(
      v.pipe(v.array(v.strictObject({ vx: between(0, 1), vy: between(0.05, 1) })), v.maxLength(90)),
    ),
    /** A corner changes its sideways speed by a share in this range, up or down. */
    cornerJitter: v.optional(v.strictObject({ least: between(0, 0.5), most: between(0, 0.5) })),
  }),
  /** One for each seat. */
  paddles: v.pipe(v.array(paddle), v.minLength(1), v.maxLength(2)),
  /** Given for the bottom paddle, and mirrored for the top. */
  serve: v.variant('kind', [
    v.strictObject({ kind: v.literal('fixed'), vx: component, vy: component }),
    /** Straight out, turned either way by up to the angle whose tangent is `slope`. */
    v.strictObject({ kind: v.literal('random'), speed, slope: between(0, 10) }),
  ]),
  return: v.variant('kind', [
    /** Away at `speed`, and sideways by up to as much, by where it meets the paddle. */
    v.strictObject({ kind: v.literal('offset'), speed }),
    /** A mirror, with a share of the paddle's velocity added. */
    v.strictObject({
      kind: v.literal('spin'),
      share: between(0, 2),
      mostPaddleSpeed: speed,
      leastSpeed: speed,
      mostSpeed: speed,
    }),
    /** A mirror, off a face that slopes by `curve` at its ends. */
    v.strictObject({ kind: v.literal('convex'), curve: between(0, 2) }),
    /** At the same speed, and sideways by where it meets the paddle: by `slope` at its ends. */
    v.strictObject({ kind: v.literal('aimed'), slope: between(0, 10) }),
  ]),
  /** With this, all balls have one speed, which gains `step` each `ticks` until a life is lost. */
  ramp: v.optional(v.strictObject({ from: speed, to: speed, step: between(0, 1000), ticks })),
  /** What a corner does to a ball that comes at it on both axes: a mirror, or out at 45°. */
  corners: v.picklist(['true', 'diagonal']),
  lives,
  mostLives: v.optional(lives),
  /** Points are multiplied by one more for each so many bricks since the last return. */
  combo: v.optional(
    v.strictObject({ bricksPerStep: wholeBetween(1, 100), most: wholeBetween(1, 100) }),
  ),
  /** It takes a brick when none has broken for `ticks`, or for `lastTicks` among the last few. */
  lightning: v.optional(
    v.strictObject({ ticks, lastBricks: wholeBetween(0, 100), lastTicks: ticks }),
  ),
  /** A ball that has met no paddle and no brick that it can damage for so long comes home. */
  idleReturn: v.optional(v.strictObject({ ticks, waitsForKey: v.boolean() })),
  /** With this, a person plays the levels one at a time, and their progress is kept. */
  course: v.optional(
    v.variant('kind', [
      v.strictObject({ kind: v.literal('starred') }),
      /** Any level may be skipped: free once `warpPercent` is cleared, or else for a fine. */
      v.strictObject({ kind: v.literal('open'), warpPercent: percent, finePercent: percent }),
    ]),
  ),
  /** Whether a level with nothing to break ends before the serve. */
  endsEmptyLevels: flag,
  /** Whether each level starts with `lives` at least. */
  refillsLives: flag,
  /** Whether a player chooses among those of `rules/difficulty.ts`. */
  hasDifficulties: flag,
  bricks: v.record(id, brickKind),
  drops: v.strictObject({ width: length, height: length, speed, withholdsBad: flag }),
  powerUps: v.record(id, powerUp),
  /** What each token of a level file stands for, by its name in capitals. */
  tokens: v.record(v.string(), v.strictObject({ brick: id, drop: v.optional(id) })),
});

export type Rules = v.InferOutput<typeof rulesSchema>;
export type PaddleRules = v.InferOutput<typeof paddle>;
