// A ball in a box.
import { fillBox, fillCircle, TICK_SECONDS, type Game } from 'carom';
import { addBall, advance, createWorld, readBall, readBallBetween } from 'carom/physics';
import type { World } from 'carom/physics';

interface State {
  world: World;
  ball: number;
}

const field = { width: 300, height: 400 };
const RADIUS = 5;

export const title = 'Ball';
export const setup = { speed: 220 };

export const game: Game<typeof setup, State> = {
  channels: () => [],
  start({ speed }) {
    const world = createWorld(field);
    const ball = addBall(world, { x: 150, y: 300, radius: RADIUS, vx: speed / 2, vy: -speed });
    return { world, ball };
  },
  step({ world }, _inputs, emit) {
    advance(world, TICK_SECONDS, ({ x, y }) => emit('bounce', x, y));
  },
  status: () => ({ field, phase: 'playing', scores: [0] }),
  fingerprint: ({ world, ball }) => Object.values(readBall(world, ball)),
  draw(surface, { world, ball }, _look, alpha) {
    const { x, y } = readBallBetween(world, ball, alpha);
    fillBox(surface, { x: 0, y: 0, ...field }, '#141a30');
    fillCircle(surface, x, y, RADIUS, '#ffffff');
  },
  sounds: () => ({ bounce: [{ wave: 'triangle', pitch: 440, seconds: 0.06 }] }),
};
