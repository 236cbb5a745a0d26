// What a rule set for this game can say. Lengths are field units, and speeds units per second.
import * as v from 'valibot';
import { between, keyList, revised, revision, wholeBetween } from '../../contract/schemas.js';
import { seatsSchema, type Side } from '../../contract/sides.js';

const length = between(1, 4000);
const speed = between(1, 20_000);
const seconds = between(0, 60);
const size = v.strictObject({ width: length, height: length });
const speeds = v.pipe(v.array(speed), v.minLength(1));

const returnRule = v.variant('kind', [
  v.strictObject({ kind: v.literal('mirror') }),
  /** |vx| is `unit` × k and |vy| is `unit` × (`sum` − k), for k at random from `least` to `most`. */
  v.strictObject({
    kind: v.literal('random'),
    unit: speed,
    least: wholeBetween(1, 99),
    most: wholeBetween(1, 99),
    sum: wholeBetween(2, 100),
  }),
  /** vy is `gain` × the offset from the bat's centre, and |vx| is what that leaves of `sum`. */
  v.strictObject({
    kind: v.literal('offset'),
    gain: speed,
    mostOffset: length,
    sum: speed,
    leastVx: speed,
  }),
  /** The speed is kept; at the bat's very end, `mostRise` of it is up or down. */
  v.strictObject({ kind: v.literal('steer'), mostRise: between(0, 0.95) }),
]);

const side = v.strictObject({
  return: returnRule,
  /** A machine follows the ball exactly and always serves. Its opponent scores by returns. */
  isMachine: v.boolean(),
  /** In place of the usual length. */
  batLength: v.optional(length),
  keys: v.strictObject({ up: keyList, down: keyList, serve: keyList }),
});

const rulesSchema = v.strictObject({
  name: v.string(),
  theme: v.picklist(['court', 'table']),
  field: size,
  court: v.strictObject({
    centreX: length,
    centreY: length,
    size,
    least: size,
    most: size,
    /** Who may resize it: nobody, anyone at any time, or the server before the serve. */
    setBy: v.picklist(['nobody', 'anyone', 'server']),
    /** The share of its size that each return of a rally takes off. */
    shrink: between(0, 0.5),
  }),
  bat: v.strictObject({
    shape: v.picklist(['box', 'capsule']),
    length,
    thickness: length,
    /** From the end of the court to the bat's centre. */
    inset: length,
    /** On a held key. A pointer moves it at once. */
    speed,
    /** How far one tap of a key moves it; 0 if keys only glide. */
    tap: between(0, 1000),
  }),
  radius: between(1, 100),
  serve: v.variant('kind', [
    /** By the loser of the point, whose bat drifts until the key is pressed or the wait is up. */
    v.strictObject({
      kind: v.literal('fromBat'),
      vx: speeds,
      vy: speeds,
      wait: seconds,
      drift: speed,
    }),
    /** Toward the loser after the wait, at `speed` on each axis. The first waits for the key. */
    v.strictObject({ kind: v.literal('fromCentre'), speed, wait: seconds }),
  ]),
  sides: v.tuple([side, side]),
  match: v.strictObject({
    /** It ends after this many balls, unless `firstTo` is above 0. */
    balls: wholeBetween(1, 99),
    firstTo: wholeBetween(0, 99),
    /** The lead that it takes to win. */
    lead: wholeBetween(1, 2),
    /** Whether the score is called as in tennis. */
    hasCalls: v.boolean(),
  }),
});

const REVISION = 1;

export const setupSchema = revised(
  REVISION,
  v.strictObject({ revision, rules: rulesSchema, seats: seatsSchema }),
);

export type Rules = v.InferOutput<typeof rulesSchema>;
export type SideRules = v.InferOutput<typeof side>;
export type ReturnRule = v.InferOutput<typeof returnRule>;
export type Setup = v.InferOutput<typeof setupSchema>;

export function batLength({ sides, bat }: Rules, side: Side): number {
  return sides[side].batLength ?? bat.length;
}

export function isSolo({ sides }: Rules): boolean {
  return sides[0].isMachine;
}
