// The floor that a power-up lays behind each paddle, and the balls that may pass a paddle.
import {
  addBox,
  readBall,
  removeBody,
  setBallPasses,
  type Rectangle,
} from '../../physics/index.js';
import type { Mechanisms } from './mechanism.js';
import { FLOOR_LAYER, isGone, outward, PADDLE_LAYER } from './paddles.js';
import type { Rules } from './rules.js';
import type { Ball, Paddle, State } from './state.js';

const THICKNESS = 20;

/** It lasts for `ticks` after this one. One that is already there stays where it is. */
export function layFloor(state: State, depth: number, ticks: number): void {
  if (!state.floor) {
    const boxes = state.paddles.map((paddle) => floorBox(state.setup.rules, paddle, depth));
    const bodies = boxes.map((box) => addBox(state.world, { ...box, layer: FLOOR_LAYER }));
    state.floor = { boxes, bodies, ticksLeft: 0 };
  }
  state.floor.ticksLeft = Math.max(state.floor.ticksLeft, ticks + 1);
}

export function fadeFloor(state: State): void {
  if (state.floor && --state.floor.ticksLeft <= 0) takeFloor(state);
}

export function takeFloor(state: State): void {
  for (const body of state.floor?.bodies ?? []) removeBody(state.world, body);
  state.floor = undefined;
}

/** A ball passes a hidden paddle, and comes up through any from the floor rather than be crushed. */
export function letBallsPass(state: State, mechanisms: Mechanisms): void {
  let mayPass = state.floor !== undefined;
  for (const paddle of state.paddles) mayPass ||= isGone(state, paddle, mechanisms);
  for (const ball of state.balls)
    if (mayPass || ball.passesPaddle) letBallPass(state, ball, mechanisms);
}

function letBallPass(state: State, ball: Ball, mechanisms: Mechanisms): void {
  const { radius } = state.setup.rules.ball;
  const { y } = readBall(state.world, ball.id);
  const depthOf = ({ rules }: Paddle): number => (rules.face - y) * outward(rules);
  const paddle = state.paddles.reduce((near, each) =>
    depthOf(each) > depthOf(near) ? each : near,
  );
  const passes =
    isGone(state, paddle, mechanisms) ||
    (state.floor !== undefined && depthOf(paddle) > 0) ||
    (ball.passesPaddle && depthOf(paddle) > -radius);
  if (passes !== ball.passesPaddle) setBallPasses(state.world, ball.id, passes ? PADDLE_LAYER : 0);
  ball.passesPaddle = passes;
}

function floorBox({ court }: Rules, { rules }: Paddle, depth: number): Rectangle {
  const y = rules.edge === 'bottom' ? rules.face + depth : rules.face - depth - THICKNESS;
  return { x: court.x, y, width: court.width, height: THICKNESS };
}
