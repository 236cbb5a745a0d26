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
export const flag = v.optional(v.boolean());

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

export const powerUp = v.strictObject({
  onCatch: fewOf(action),
  /** What it multiplies while it lasts. `ramp` is the speed again, within the ramp's limits. */
  modifiers: v.partial(
    v.strictObject({ speed: factor, ramp: factor, width: factor, points: factor, damage: factor }),
  ),
  /** What else holds while it lasts. Its mechanism says which other fields it has. */
  power: v.optional(v.object({ kind: v.string() })),
  lasts: v.variant('kind', [
    v.strictObject({ kind: v.literal('instant') }),
    v.strictObject({ kind: v.literal('hits'), count: wholeBetween(1, 1000) }),
    v.strictObject({ kind: v.literal('ticks'), count: ticks }),
    v.strictObject({ kind: v.literal('untilOneBall') }),
  ]),
  /** What catching it does while it is active. With `stack`, each catch acts and ends on its own. */
  again: v.picklist(['renew', 'extend', 'stack']),
  cancels: fewOf(id),
  isBad: flag,
  resistsMagnets: flag,
});

export type BrickKind = v.InferOutput<typeof brickKind>;
export type PowerUp = v.InferOutput<typeof powerUp>;
export type Action = v.InferOutput<typeof action>;
export type Power = NonNullable<PowerUp['power']>;

/** A row of one of the rules' tables. The set-up's schema has already checked that it is there. */
export function rowOf<Row>(table: Readonly<Record<string, Row>>, rowId: string): Row {
  const row = table[rowId];
  if (row === undefined) throw new Error(`the rules have no row "${rowId}"`);
  return row;
}

/** The power-ups that catching this one may lead to. */
export function drawnBy({ onCatch }: PowerUp): string[] {
  return onCatch.flatMap((each) => (each.kind === 'anyOf' ? each.powerUps : []));
}
