// A paddle, a score, and a way to lose.
import { clamp, fillBox, fillCircle, readAxis, readPosition, TICK_SECONDS, writeText } from 'carom';
import type { Game } from 'carom';
import * as physics from 'carom/physics';

interface State {
  world: physics.World;
  ball: number;
  paddle: number;
  score: number;
}

const field = { width: 300, height: 400 };
const RADIUS = 5;
const PADDLE = { width: 60, height: 10, speed: 360 };

export const title = 'Paddle';
export const setup = { speed: 220 };

export const game: Game<typeof setup, State> = {
  channels: () => [
    {
      kind: 'axis',
      name: 'move',
      seat: 0,
      label: 'Move',
      less: ['ArrowLeft'],
      more: ['ArrowRight'],
    },
    { kind: 'position', name: 'point', seat: 0, label: 'Move', along: 'x' },
  ],
  start({ speed }) {
    const world = physics.createWorld({ ...field, open: ['bottom'] });
    const paddle = physics.addCapsule(world, { x: 120, y: 370, ...PADDLE });
    const ball = physics.addBall(world, {
      x: 150,
      y: 300,
      radius: RADIUS,
      vx: speed / 2,
      vy: -speed,
    });
    return { world, ball, paddle, score: 0 };
  },
  step(state, inputs, emit) {
    const { world, paddle } = state;
    const centre = physics.readBody(world, paddle).x + PADDLE.width / 2;
    const wanted =
      readPosition(inputs, 'point') ?? centre + readAxis(inputs, 'move') * PADDLE.speed;
    const gap = clamp(wanted, PADDLE.width / 2, field.width - PADDLE.width / 2) - centre;
    physics.setBodyVelocity(
      world,
      paddle,
      clamp(gap / TICK_SECONDS, -PADDLE.speed, PADDLE.speed),
      0,
    );
    physics.advance(world, TICK_SECONDS, ({ body, x, y }) => {
      if (body === paddle) state.score++;
      emit('bounce', x, y);
    });
  },
  status({ world, ball, score }) {
    const feat = { label: 'Most returns', value: score };
    const isOut = physics.readBall(world, ball).y > field.height;
    return {
      field,
      scores: [score],
      feat,
      ...(isOut ? { phase: 'over', outcome: 'lost' } : { phase: 'playing' }),
    };
  },
  fingerprint: ({ world, ball, paddle }) => [
    ...Object.values(physics.readBall(world, ball)),
    physics.readBody(world, paddle).x,
  ],
  draw(surface, { world, ball, paddle, score }, look, alpha) {
    const { x, y } = physics.readBallBetween(world, ball, alpha);
    fillBox(surface, { x: 0, y: 0, ...field }, '#141a30');
    writeText(surface, look, `${score}`, 150, 200, { size: 64, colour: '#363e59' });
    fillBox(surface, physics.describeBody(world, paddle), '#ffd53d', PADDLE.height / 2);
    fillCircle(surface, x, y, RADIUS, '#ffffff');
  },
  sounds: () => ({ bounce: [{ wave: 'triangle', pitch: 440, seconds: 0.06 }] }),
  inspect: ({ world }) => ({ world, nameBody: () => ({ name: 'paddle', role: 'paddle' }) }),
};
