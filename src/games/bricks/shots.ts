// Shots are small balls of the world, which end at their first contact.
import { addBall, readBall, removeBall, type Contact } from '../../physics/index.js';
import { brickOfBody } from './grid.js';
import { hitOf, landHit } from './damage.js';
import type { Emit } from './events.js';
import type { Context } from './mechanism.js';
import { FLOOR_LAYER, outward, PADDLE_LAYER } from './paddles.js';
import type { Paddle, State } from './state.js';

const SHOT_RADIUS = 2;

export function fireShot(state: State, paddle: Paddle, speed: number, emit: Emit): void {
  const shot = { x: paddle.x, y: paddle.rules.face, vy: outward(paddle.rules) * speed };
  const passes = PADDLE_LAYER | FLOOR_LAYER;
  state.shots.push(addBall(state.world, { ...shot, radius: SHOT_RADIUS, passes }));
  emit('shot', shot.x, shot.y);
}

export function removeLostShots(state: State): void {
  const { court } = state.setup.rules;
  for (const shot of state.shots) {
    const { y } = readBall(state.world, shot);
    if (y < court.y || y > court.y + court.height) takeShot(state, shot);
  }
}

export function landShot(state: State, contact: Readonly<Contact>, context: Context): void {
  if (!state.shots.includes(contact.ball)) return;
  const brick = brickOfBody(state, contact.body);
  takeShot(state, contact.ball);
  if (brick) landHit(state, hitOf(state, brick, 1), contact, context);
}

export function takeShot(state: State, shot: number): void {
  removeBall(state.world, shot);
  state.shots = state.shots.filter((other) => other !== shot);
}
