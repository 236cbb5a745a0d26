import { isHeld, readAxis, readPosition, type Inputs } from '../../contract/channels.js';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../contract/game.js';
import { clamp } from '../../contract/vectors.js';
import {
  addBox,
  addCapsule,
  placeBody,
  setBodyVelocity,
  type Point,
  type Rectangle,
  type World,
} from '../../physics/index.js';
import { channelNames } from './channels.js';
import { callHooks, type Context, type Mechanisms } from './mechanism.js';
import type { PaddleRules, Rules } from './rules.js';
import type { Paddle, State } from './state.js';

/** A pointer reports once in two to four ticks, so a paddle's velocity is taken over four. */
const TRAIL_TICKS = 4;

/** Bricks have layer 1. */
export const PADDLE_LAYER = 2;
export const FLOOR_LAYER = 4;

export function addPaddle(
  world: World,
  { court }: Rules,
  rules: PaddleRules,
  previous: Paddle | undefined,
): Paddle {
  const x = previous?.x ?? court.x + court.width / 2;
  const wasServeHeld = previous?.wasServeHeld ?? false;
  const { width } = rules;
  const add = rules.shape === 'capsule' ? addCapsule : addBox;
  const body = add(world, { ...paddleBox({ rules, width }, x), layer: PADDLE_LAYER });
  const rest = { previousX: x, trail: [x], movedAt: 0, loadedAt: {} };
  return { rules, body, x, width, ownWidth: width, wasServeHeld, ...rest };
}

/** The seats whose serve has just gone down. One still held from the last level is no press. */
export function readPresses({ paddles }: State, inputs: Inputs): number[] {
  const seats: number[] = [];
  let seat = 0;
  for (const paddle of paddles) {
    const wasHeld = paddle.wasServeHeld;
    paddle.wasServeHeld = isHeld(inputs, channelNames(seat).serve);
    if (paddle.wasServeHeld && !wasHeld) seats.push(seat);
    seat++;
  }
  return seats;
}

/** Sets each paddle going, so that it arrives as the balls finish their tick. */
export function movePaddles(state: State, context: Context): void {
  let seat = 0;
  for (const paddle of state.paddles) movePaddle(state, paddle, seat++, context);
}

function movePaddle(state: State, paddle: Paddle, seat: number, context: Context): void {
  const { inputs } = context;
  const { court } = state.setup.rules;
  const names = channelNames(seat);
  paddle.width = Math.min(court.width, paddle.ownWidth * state.figures.width);
  const least = court.x + paddle.width / 2;
  const most = court.x + court.width - paddle.width / 2;
  const travel = readAxis(inputs, names.move) * paddle.rules.speed * TICK_SECONDS;
  paddle.previousX = clamp(paddle.x, least, most);
  const wanted = readPosition(inputs, names.point) ?? paddle.previousX + travel;
  paddle.x = clamp(wanted, least, most);
  callHooks('onMove', state, paddle, context);
  if (paddle.x !== paddle.previousX) paddle.movedAt = state.tick;
  if (paddle.trail.length > TRAIL_TICKS) paddle.trail.shift();
  paddle.trail.push(paddle.x);
  placeBody(state.world, paddle.body, paddleBox(paddle, paddle.previousX));
  setBodyVelocity(state.world, paddle.body, (paddle.x - paddle.previousX) * TICKS_PER_SECOND, 0);
}

export function paddleVx({ x, trail }: Paddle): number {
  return ((x - (trail[0] ?? x)) * TICKS_PER_SECOND) / TRAIL_TICKS;
}

/** Whether a power hides it just now. */
export function isGone(state: State, paddle: Paddle, mechanisms: Mechanisms): boolean {
  for (const { power } of state.powers)
    if (mechanisms.get(power.kind)?.hides?.(state, power, paddle)) return true;
  return false;
}

export function resetPaddle(paddle: Paddle, { court }: Rules): void {
  paddle.ownWidth = paddle.rules.width;
  paddle.x = paddle.previousX = court.x + court.width / 2;
  paddle.trail = [paddle.x];
}

/** The way along y that this paddle sends a ball. */
export function outward({ edge }: PaddleRules): number {
  return edge === 'bottom' ? -1 : 1;
}

export function paddleBox(paddle: Pick<Paddle, 'rules' | 'width'>, centre: number): Rectangle {
  const { edge, face, thickness } = paddle.rules;
  const y = edge === 'bottom' ? face : face - thickness;
  return { x: centre - paddle.width / 2, y, width: paddle.width, height: thickness };
}

/** Where the ball sits before the serve. */
export function ballOnPaddle({ ball }: Rules, paddle: Paddle, centre: number): Point {
  return { x: centre, y: paddle.rules.face + outward(paddle.rules) * ball.radius };
}
