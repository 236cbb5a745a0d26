// Balls out of the world: held on a paddle by a power, or called home after a long time idle.
import { TICK_SECONDS } from '../../contract/game.js';
import { distanceBetween, lerp } from '../../contract/vectors.js';
import { readBall, type Point } from '../../physics/index.js';
import { launchBall, serveFrom, takeBall } from './balls.js';
import type { Emit } from './events.js';
import { ballOnPaddle } from './paddles.js';
import type { Paddle, HeldBall, State } from './state.js';

const HOMING_SPEED = 700;

export function placeOfHeldBall(
  state: State,
  held: HeldBall,
  paddle: Paddle,
  centre: number,
): Point {
  const x = centre + (held.offset * paddle.width) / 2;
  return held.homing ?? ballOnPaddle(state.setup.rules, paddle, x);
}

/** `pressed` holds the seats whose serve has just gone down. */
export function moveHeldBalls(state: State, pressed: readonly number[], emit: Emit): void {
  const { idleReturn } = state.setup.rules;
  if (idleReturn && (!idleReturn.waitsForKey || pressed.length > 0))
    callIdleBalls(state, idleReturn.ticks, emit);
  if (state.heldBalls.length === 0) return;
  state.heldBalls = state.heldBalls.filter((held) => {
    const paddle = state.paddles[held.seat];
    if (!paddle) return false;
    if (held.homing) {
      held.homing = toward(held.homing, ballOnPaddle(state.setup.rules, paddle, paddle.x));
      return true;
    }
    const hasComeUnstuck =
      held.heldBy && !state.powers.some(({ power }) => power.kind === held.heldBy);
    if (!pressed.includes(held.seat) && !hasComeUnstuck) return true;
    const place = placeOfHeldBall(state, held, paddle, paddle.x);
    if (held.velocity) launchBall(state, place, held.velocity);
    else serveFrom(state, paddle);
    emit('serve', place.x, place.y);
    return false;
  });
}

function callIdleBalls(state: State, idleTicks: number, emit: Emit): void {
  for (const ball of state.balls) {
    if (state.tick - ball.touchedAt < idleTicks) continue;
    const { x, y } = readBall(state.world, ball.id);
    takeBall(state, ball);
    state.heldBalls.push({ seat: state.server, offset: 0, homing: { x, y } });
    emit('recall', x, y);
  }
}

/** `undefined` once it is there. */
function toward(from: Point, to: Point): Point | undefined {
  const share = (HOMING_SPEED * TICK_SECONDS) / distanceBetween(from, to);
  return share >= 1 ? undefined : { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}
