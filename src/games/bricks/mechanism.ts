// What a power can do. Each file in `powers/` defines one mechanism, and the step calls its hooks.
import type * as v from 'valibot';
import type { Inputs } from '../../contract/channels.js';
import type { Surface } from '../../contract/surface.js';
import type { Velocity } from '../../contract/vectors.js';
import type { Contact, Rectangle } from '../../physics/index.js';
import type { Emit } from './events.js';
import type { BrickKind, Power } from './rows.js';
import type { ActivePower, Ball, Brick, Drop, Paddle, State } from './state.js';

/** What a tick has besides the state, which is plain data and so can hold no hooks. */
export interface Context {
  inputs: Inputs;
  emit: Emit;
  mechanisms: Mechanisms;
}

/** A blow that is about to land. With a `damage` of 0 it glances off. */
export interface Hit {
  readonly brick: Brick;
  damage: number;
  /** It takes the place of what the brick's own kind does on breaking. */
  onBreak?: BrickKind['onBreak'];
}

/** What each hook is given, and may change, in the order in which a tick calls them. */
interface Subjects {
  /** A paddle's `x` has been set to where its player wants it. */
  onMove: Paddle;
  /** A ball's blow, before it lands. */
  onHit: Hit;
  /** A brick has gone, for whatever reason. */
  onBreak: Brick;
  /** A ball is leaving a wall or a brick. A `velocity` takes the place of the usual one. */
  onBounce: { readonly contact: Readonly<Contact>; velocity?: Velocity };
  /** A paddle has sent a ball back. `offset` is from its centre, in half widths. */
  onReturn: Readonly<{ ball: Ball; paddle: Paddle; offset: number; velocity: Velocity }>;
  /** The balls have moved. */
  onTick: undefined;
  /** A power-up has fallen a little. */
  onFall: Drop;
  /** Power-ups have been caught, and those whose time is up have ended. */
  afterTick: undefined;
}

/** It is written as a method, so that one table can hold mechanisms with unlike fields. */
type Hook<Own extends Power, Subject> = {
  hook(state: State, active: ActivePower<Own>, subject: Subject, context: Context): void;
}['hook'];

type Hooks<Own extends Power> = { [Name in keyof Subjects]?: Hook<Own, Subjects[Name]> };

/** How the game looks while a power lasts. */
export interface Appearance {
  halo?: string;
  isBallHollow?: boolean;
  paddleColour?: string;
  isDark?: boolean;
  drawBehindPaddle?(surface: Surface, paddle: Paddle, box: Rectangle, x: number): void;
  drawOnPaddle?(surface: Surface, paddle: Paddle, box: Rectangle, x: number): void;
}

interface Behaviour<Own extends Power> extends Hooks<Own> {
  /** Balls fly on through bricks of up to this armour. */
  pierces?(power: Own): number;
  /** Whether balls and power-ups go through this paddle. */
  hides?(state: State, power: Own, paddle: Paddle): boolean;
  /** The power-ups that its fields name, which the rules must then have. */
  names?(power: Own): string[];
  /** Whether rules with it get a fire button, which the bot holds down. */
  usesFire?: boolean;
  /** Whether the bot should never let its paddle rest. */
  needsMovement?: boolean;
  /** Whether it blasts across a wall's diagonal, for the editor's check of walled-in bricks. */
  blasts?: boolean;
  appearance?: Appearance;
}

export interface Mechanism<Own extends Power = Power> extends Behaviour<Own> {
  kind: string;
  /** The schema of what a row may say of it. */
  fields: v.ObjectEntries;
}

/** By kind. */
export type Mechanisms = ReadonlyMap<string, Mechanism>;

type PowerWith<Fields extends v.ObjectEntries> = Power &
  v.InferOutput<v.StrictObjectSchema<Fields, undefined>>;

export function defineMechanism<Fields extends v.ObjectEntries>(
  kind: string,
  fields: Fields,
  behaviour: Behaviour<PowerWith<Fields>>,
): Mechanism<PowerWith<Fields>> {
  return { kind, fields, ...behaviour };
}

/** Calls this hook for each active power, in the order of `state.powers`. */
export function callHooks<Name extends keyof Subjects>(
  name: Name,
  state: State,
  subject: Subjects[Name],
  context: Context,
): void {
  for (const active of state.powers) {
    const hooks: Hooks<Power> | undefined = context.mechanisms.get(active.power.kind);
    hooks?.[name]?.(state, active, subject, context);
  }
}

/** Those of the active powers, each once. */
export function activeMechanisms({ powers }: State, mechanisms: Mechanisms): Mechanism[] {
  if (powers.length === 0) return [];
  return [...new Set(powers.flatMap(({ power }) => mechanisms.get(power.kind) ?? []))];
}
