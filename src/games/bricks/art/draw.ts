import {
  drawStill,
  fillBox,
  fillCircle,
  snapped,
  squashed,
  strokeRing,
} from '../../../contract/drawing.js';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../contract/game.js';
import type { Look, Surface } from '../../../contract/surface.js';
import { lerp } from '../../../contract/vectors.js';
import { readBallBetween, type Point } from '../../../physics/index.js';
import { secondsPlayed } from '../levels.js';
import { comboFactor } from '../damage.js';
import { activeMechanisms, type Appearance, type Mechanisms } from '../mechanism.js';
import { isGone, paddleBox, ballOnPaddle } from '../paddles.js';
import { placeOfHeldBall } from '../held-balls.js';
import type { Ball, Paddle, State } from '../state.js';
import { drawBrick } from './bricks.js';
import { drawIcon, iconOf } from './icons.js';
import { isUnseen } from './brick-painters.js';
import type { Theme, Themes } from './theme.js';

const PADDLE_COLOURS = ['#f2f5ff', '#ffd53d'];
const BALL_COLOUR = '#ffffff';
const SLOWED_BALL_COLOUR = '#8fe3ff';
const HEAVY_HALO = '#ffab5ea0';
/** Of paddles and power-ups, in darkness. */
const DIMMED = 0.4;

export function draw(
  surface: Surface,
  state: State,
  look: Look,
  alpha: number,
  themes: Themes,
  mechanisms: Mechanisms,
): void {
  const { rules } = state.setup;
  const theme = themes[rules.theme];
  // A game that is over or stands still has nothing to be between.
  const share = state.phase === 'over' || state.picked !== undefined || state.isHeldUp ? 1 : alpha;
  const powers = activeMechanisms(state, mechanisms).flatMap(({ appearance }) => appearance ?? []);
  const isUnlit = powers.some((power) => power.isDark);
  const isDark = isUnlit && state.picked === undefined;
  drawStill(surface, look, stillKeyOf(state, isDark), (still) =>
    drawBehind(still, state, look, { isUnlit, isDark }, theme),
  );
  look.drawEffects?.(surface);
  drawFloor(surface, state);
  theme?.drawOverlays?.(surface, state, look);
  surface.globalAlpha = isDark ? DIMMED : 1;
  for (const { powerUp, x, y, vy } of state.drops) {
    const { width, height } = rules.drops;
    const icon = iconOf(theme?.icons ?? {}, powerUp);
    drawIcon(surface, look, icon, { x, y: y - (1 - share) * vy * TICK_SECONDS, width, height });
  }
  for (const paddle of state.paddles) {
    surface.globalAlpha = isGone(state, paddle, mechanisms) ? 0.12 : isDark ? DIMMED : 1;
    drawPaddle(surface, state, powers, paddle, look, share);
  }
  for (const shot of state.shots) {
    const { x, y } = readBallBetween(state.world, shot, share);
    fillBox(surface, { x: x - 1.5, y: y - 5, width: 3, height: 10 }, '#ffc16b');
  }
  for (const ball of state.balls)
    drawBall(surface, state, powers, readBallBetween(state.world, ball.id, share), ball);
}

function stillKeyOf(state: State, isDark: boolean): unknown[] {
  const { setup, level, phase, score, lives, effects, balls, bricks } = state;
  // An effect's bar moves on a few times a second, and its count at each change.
  const left = effects.map(
    (effect) => effect.powerUp + (effect.left > 99 ? effect.left >> 4 : effect.left),
  );
  const bar = [
    score,
    lives,
    secondsPlayed(state),
    comboFactor(state),
    left.join(),
    left.length && balls.length,
  ];
  return [setup, level, phase, isDark, ...bar, ...bricks];
}

function drawBehind(
  surface: Surface,
  state: State,
  look: Look,
  { isUnlit, isDark }: { isUnlit: boolean; isDark: boolean },
  theme: Theme | undefined,
): void {
  const { field } = state.setup.rules;
  fillBox(surface, { x: 0, y: 0, ...field }, theme?.ground ?? '#000000');
  theme?.drawSurround(surface, state, look, isUnlit);
  for (const brick of isDark ? [] : state.bricks) {
    if (!brick || isUnseen(brick)) continue;
    const face = brick.drop && theme?.hidesDrops ? { ...brick, drop: undefined } : brick;
    drawBrick(surface, face, look, theme?.icons ?? {});
  }
  if (state.phase === 'serving') theme?.drawTitle(surface, state, look);
}

function drawPaddle(
  surface: Surface,
  state: State,
  powers: readonly Appearance[],
  paddle: Paddle,
  look: Look,
  alpha: number,
): void {
  const x = lerp(paddle.previousX, paddle.x, alpha);
  const box = snapped(squashed(paddleBox(paddle, x), look), look);
  const seat = state.paddles.indexOf(paddle);
  const colour = powers.find((power) => power.paddleColour)?.paddleColour ?? PADDLE_COLOURS[seat];
  for (const power of powers) power.drawBehindPaddle?.(surface, paddle, box, x);
  fillBox(
    surface,
    box,
    colour ?? BALL_COLOUR,
    paddle.rules.shape === 'capsule' ? box.height / 2 : 1.5,
  );
  for (const power of powers) power.drawOnPaddle?.(surface, paddle, box, x);
  surface.globalAlpha = 1;
  if (state.phase === 'serving' && seat === state.server)
    drawBall(surface, state, powers, ballOnPaddle(state.setup.rules, paddle, x));
  for (const held of state.heldBalls)
    if (held.seat === seat)
      drawBall(surface, state, powers, placeOfHeldBall(state, held, paddle, x));
}

function drawBall(
  surface: Surface,
  state: State,
  powers: readonly Appearance[],
  place: Point,
  ball?: Ball,
): void {
  const { radius } = state.setup.rules.ball;
  const { x, y } = place;
  const halo = powers.find((power) => power.halo)?.halo ?? (state.figures.damage > 1 && HEAVY_HALO);
  if (halo) fillCircle(surface, x, y, 1.8 * radius, halo);
  // A dark rim keeps it in sight as it crosses a pale icon, or a pale brick that it pierces.
  if (state.drops.length > 0 || halo) fillCircle(surface, x, y, 1.15 * radius, '#000000');
  const colour = ball && ball.pace < 1 ? SLOWED_BALL_COLOUR : BALL_COLOUR;
  if (powers.some((power) => power.isBallHollow))
    strokeRing(surface, place, radius, colour, radius / 2.5);
  else fillCircle(surface, x, y, radius, colour);
}

function drawFloor(surface: Surface, { floor }: State): void {
  if (!floor) return;
  surface.globalAlpha = 0.7 * Math.min(1, floor.ticksLeft / TICKS_PER_SECOND);
  for (const box of floor.boxes) fillBox(surface, box, '#2f9e63');
  surface.globalAlpha = 1;
}
