// What a bot sees coming: the game's own contact rules, run ahead on a copy of the game.
import type { Emit } from '../../../contract/game.js';
import type { Random } from '../../../contract/random.js';
import {
  advance,
  copyWorld,
  placeBody,
  setBallPasses,
  setBodyVelocity,
  WALL,
  type BallMotion,
} from '../../../physics/index.js';
import { takeBall } from '../balls.js';
import { handleContact } from '../contacts.js';
import { setEffects } from '../effects.js';
import type { Mechanisms } from '../mechanism.js';
import { outward, paddleBox } from '../paddles.js';
import type { Paddle, State } from '../state.js';

const FORESIGHT_SECONDS = 6;

/** A ball as it reaches a paddle's line. */
export interface Arrival extends BallMotion {
  seconds: number;
  /** Whether nothing on the way was left to chance. */
  isSure: boolean;
  /** Whether it has only walls left to meet. */
  isClear: boolean;
}

export interface Forecast {
  /** The copy once every ball has arrived, and been taken out of it. */
  state: State;
  mechanisms: Mechanisms;
  /** At the bot's own paddle, soonest first. */
  arrivals: Arrival[];
  /** How many hits did damage on the way. */
  hits: number;
  /** When each of `state.drops` was at the place that it records. */
  dropSeconds: number[];
}

/** `random` stands in for the game's generator, which a player cannot see. */
export function forecast(
  live: State,
  own: Paddle,
  random: Random,
  mechanisms: Mechanisms,
  prepare?: (state: State) => void,
): Forecast {
  const state = copyOf(live, random);
  prepare?.(state);
  const { width } = state.setup.rules.field;
  // Each paddle becomes a bar across the field, so that every ball arrives somewhere.
  for (const { body, rules } of state.paddles) {
    setBodyVelocity(state.world, body, 0, 0);
    placeBody(state.world, body, paddleBox({ rules, width: 2 * width }, width / 2));
  }
  for (const { id, passesPaddle } of state.balls)
    if (passesPaddle) setBallPasses(state.world, id, 0);
  const { words } = random;
  const amongBricks = new Set<number>();
  const result: Forecast = {
    state,
    mechanisms,
    arrivals: [],
    hits: 0,
    dropSeconds: state.drops.map(() => 0),
  };
  const emit: Emit = (kind) => {
    if (kind === 'crack' || kind === 'break') result.hits++;
  };
  const context = { inputs: {}, emit, mechanisms };
  advance(state.world, FORESIGHT_SECONDS, (contact) => {
    const { body, time: seconds, x, y, inVx: vx, inVy: vy } = contact;
    if (!state.paddles.some((paddle) => paddle.body === body)) {
      if (body > WALL.bottom) amongBricks.add(contact.ball);
      handleContact(state, contact, context);
      while (result.dropSeconds.length < state.drops.length) result.dropSeconds.push(seconds);
      return;
    }
    if (body === own.body && contact.ny === outward(own.rules)) {
      const [isSure, isClear] = [random.words === words, !amongBricks.has(contact.ball)];
      result.arrivals.push({ seconds, x, y, vx, vy, isSure, isClear });
    }
    const ball = state.balls.find(({ id }) => id === contact.ball);
    if (ball) takeBall(state, ball);
  });
  return result;
}

/**
 * It shares only what is read-only: the set-up, and each brick's record. Every other field is
 * copied whole, and so is any field that the state gains later.
 */
function copyOf(state: State, random: Random): State {
  const copy = { ...state };
  const { setup, world, bricks, cellOfBody } = state;
  const handled = {
    setup,
    random,
    world: copyWorld(world),
    bricks: bricks.slice(),
    cellOfBody: cellOfBody.slice(),
    powers: [],
  };
  for (const key in copy) if (!(key in handled)) copyField(copy, key);
  Object.assign(copy, handled);
  setEffects(copy, copy.effects);
  for (const ball of copy.balls) ball.bouncedAt = -1;
  return copy;
}

/** A bot makes forty copies a second, for which `structuredClone` is too slow. */
function copyField(owner: object, key: string | number): void {
  const fields = owner as Record<string | number, unknown>;
  const value = fields[key];
  // A paddle's rules are a part of the set-up.
  if (typeof value !== 'object' || value === null || key === 'rules') return;
  const copy = (fields[key] = Array.isArray(value) ? value.slice() : { ...value });
  if (Array.isArray(copy)) copy.forEach((_, index) => copyField(copy, index));
  else for (const inner in copy) copyField(copy, inner);
}
