// A gun's shots. They are small balls of the world, which end at their first contact.
import { isHeld, type Inputs } from '../../contract/channels.js';
import { addBall, readBall, removeBall, type Contact } from '../../physics/index.js';
import { brickOfBody } from './board.js';
import { channelNames } from './channels.js';
import { hitBrick } from './damage.js';
import { powersOf } from './effects.js';
import type { Emit } from './events.js';
import { FLOOR_LAYER, outward, PADDLE_LAYER } from './paddles.js';
import { hasChange } from './revisions.js';
import type { Power } from './rows.js';
import type { State } from './state.js';

const SHOT_RADIUS = 2;

export function fireGuns(state: State, inputs: Inputs, emit: Emit): void {
  const { court } = state.setup.rules;
  for (const shot of state.shots) {
    const { y } = readBall(state.world, shot);
    if (y < court.y || y > court.y + court.height) takeShot(state, shot);
  }
  if (state.effects.length === 0) return;
  const guns = powersOf(state, 'gun');
  if (hasChange(state.setup, 'everyGunFires'))
    for (const [powerUp, gun] of guns) fire(state, powerUp, gun, inputs, emit);
  else if (guns[0]) fire(state, 'shared', guns[0][1], inputs, emit);
}

function fire(
  state: State,
  name: string,
  gun: Power & { kind: 'gun' },
  inputs: Inputs,
  emit: Emit,
): void {
  state.paddles.forEach((paddle, seat) => {
    const isFiring = gun.isAutomatic ?? isHeld(inputs, channelNames(seat).fire);
    if (!isFiring || state.tick < (paddle.loadedAt[name] ?? 0)) return;
    paddle.loadedAt = { ...paddle.loadedAt, [name]: state.tick + gun.ticks };
    const shot = { x: paddle.x, y: paddle.rules.face, vy: outward(paddle.rules) * gun.speed };
    const passes = PADDLE_LAYER | FLOOR_LAYER;
    state.shots.push(addBall(state.world, { ...shot, radius: SHOT_RADIUS, passes }));
    emit('shot', shot.x, shot.y);
  });
}

export function landShot(state: State, contact: Readonly<Contact>, emit: Emit): void {
  if (!state.shots.includes(contact.ball)) return;
  const brick = brickOfBody(state, contact.body);
  takeShot(state, contact.ball);
  if (brick) hitBrick(state, brick, 1, contact, emit);
}

export function takeShot(state: State, shot: number): void {
  removeBall(state.world, shot);
  state.shots = state.shots.filter((other) => other !== shot);
}
