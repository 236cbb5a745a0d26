// What a row of the rules' two tables can say: a kind of brick, or a power-up.
import * as v from 'valibot';
import { between, fewOf, wholeBetween } from '../../contract/schemas.js';

export const place = between(0, 4000);
export const speed = between(1, 20_000);
export const component = between(-20_000, 20_000);
export const ticks = wholeBetween(1, 1e6);
export const id = v.pipe(v.string(), v.regex(/^[a-z][a-z\d-]{0,31}$/));
const ids = v.pipe(v.array(id), v.minLength(1), v.maxLength(64));
const factor = between(0.1, 10);
const points = wholeBetween(0, 1e6);
const flag = v.optional(v.boolean());

export const brickKind = v.strictObject({
  hits: wholeBetween(1, 100),
  /** A ball damages only a brick with no armour, and only such a brick has to go. */
  armour: wholeBetween(0, 2),
  /** Paid on each hit, times the hits that the brick had left. */
  hitPoints: points,
  breakPoints: points,
  /** Whether a ball leaves it in a random direction. */
  scatters: flag,
  /** It regains a hit `firstTicks` after its last one, and then each `ticks`. */
  heals: v.optional(v.strictObject({ upTo: wholeBetween(1, 100), firstTicks: ticks, ticks })),
  onBreak: v.optional(
    v.variant('kind', [
      /** After `ticks`, its eight neighbours go too, unless they have armour. */
      v.strictObject({ kind: v.literal('explode'), ticks }),
      /** Each empty cell round it gets one of these. */
      v.strictObject({ kind: v.literal('grow'), bricks: ids }),
    ]),
  ),
});

const action = v.variant('kind', [
  v.strictObject({ kind: v.literal('loseLife') }),
  v.strictObject({ kind: v.literal('gainLife') }),
  v.strictObject({ kind: v.literal('score'), points }),
  v.strictObject({ kind: v.literal('resize'), by: between(-1000, 1000) }),
  v.strictObject({
    kind: v.literal('addBalls'),
    balls: fewOf(v.strictObject({ x: place, y: place, vx: component, vy: component })),
  }),
  /** One more ball, served from the paddle. */
  v.strictObject({ kind: v.literal('serve') }),
  v.strictObject({ kind: v.literal('anyOf'), powerUps: ids }),
  /** Takes all that is falling: the good twice over, and the bad not at all. */
  v.strictObject({ kind: v.literal('gather') }),
  v.strictObject({ kind: v.literal('endEffects') }),
  v.strictObject({ kind: v.literal('extendEffects'), ticks }),
]);

const power = v.variant('kind', [
  v.strictObject({ kind: v.literal('sticky') }),
  v.strictObject({ kind: v.literal('frozen') }),
  v.strictObject({ kind: v.literal('dark') }),
  v.strictObject({ kind: v.literal('chaos') }),
  /** Balls fly on through bricks of up to this armour. */
  v.strictObject({ kind: v.literal('pierce'), armour: wholeBetween(0, 2) }),
  v.strictObject({ kind: v.literal('explosive'), ticks }),
  v.strictObject({ kind: v.literal('weak'), chance: between(0, 1) }),
  /** It lies `depth` behind each paddle's face, and outlasts its effect by `fadeTicks`. */
  v.strictObject({ kind: v.literal('floor'), depth: place, fadeTicks: ticks }),
  v.strictObject({ kind: v.literal('gun'), ticks: wholeBetween(6, 1e6), speed, isAutomatic: flag }),
  /** A paddle that has been still for `ticks` is not there. */
  v.strictObject({ kind: v.literal('ghost'), ticks }),
  /** What a brick with no power-up of its own lets fall. */
  v.strictObject({ kind: v.literal('shower'), drop: id }),
  v.strictObject({ kind: v.literal('magnet'), pullsBad: v.boolean(), speed }),
]);

export const powerUp = v.strictObject({
  onCatch: fewOf(action),
  /** What it multiplies while it lasts. `ramp` is the speed again, within the ramp's limits. */
  modifiers: v.partial(
    v.strictObject({ speed: factor, ramp: factor, width: factor, points: factor, damage: factor }),
  ),
  /** What else holds while it lasts. */
  power: v.optional(power),
  lasts: v.variant('kind', [
    v.strictObject({ kind: v.literal('instant') }),
    v.strictObject({ kind: v.literal('hits'), count: wholeBetween(1, 1000) }),
    v.strictObject({ kind: v.literal('ticks'), count: ticks }),
    v.strictObject({ kind: v.literal('untilOneBall') }),
  ]),
  /** What catching it does while it is active. */
  again: v.picklist(['renew', 'extend']),
  cancels: fewOf(id),
  isBad: flag,
  resistsMagnets: flag,
});

export type BrickKind = v.InferOutput<typeof brickKind>;
export type PowerUp = v.InferOutput<typeof powerUp>;
export type Action = v.InferOutput<typeof action>;
export type Power = v.InferOutput<typeof power>;

/** A row of one of the rules' tables. The set-up's schema has already checked that it is there. */
export function rowOf<Row>(table: Readonly<Record<string, Row>>, rowId: string): Row {
  const row = table[rowId];
  if (row === undefined) throw new Error(`the rules have no row "${rowId}"`);
  return row;
}

/** The power-ups that a power-up's row leads to. */
export function namedBy({ onCatch, power }: PowerUp): string[] {
  const drawn = onCatch.flatMap((each) => (each.kind === 'anyOf' ? each.powerUps : []));
  return power?.kind === 'shower' ? [...drawn, power.drop] : drawn;
}
