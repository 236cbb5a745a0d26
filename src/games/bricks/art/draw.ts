import {
  drawStill,
  fillBox,
  fillCircle,
  snapped,
  squashed,
  strokeRing,
  writeText,
} from '../../../contract/drawing.js';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../contract/game.js';
import type { Look, Surface } from '../../../contract/surface.js';
import { lerp } from '../../../contract/vectors.js';
import { readBallBetween, type Point } from '../../../physics/index.js';
import { levelNumber, levelOf, secondsPlayed } from '../course.js';
import { comboFactor } from '../damage.js';
import { modifier, powerOf } from '../effects.js';
import { isGone, outward, paddleBox, ridingBall } from '../paddles.js';
import { placeOfRider } from '../riders.js';
import type { Ball, Paddle, State } from '../state.js';
import { drawBrick } from './bricks.js';
import { drawIcon, iconOf } from './icons.js';
import { isUnseen } from './table-bricks.js';
import type { Theme, Themes } from './theme.js';

const PADDLE_COLOURS = ['#f2f5ff', '#ffd53d'];
const BALL_COLOUR = '#ffffff';
const SLOWED_BALL_COLOUR = '#8fe3ff';
/** Of paddles and power-ups, in darkness. */
const DIMMED = 0.4;

export function draw(
  surface: Surface,
  state: State,
  look: Look,
  alpha: number,
  themes: Themes,
): void {
  const { rules } = state.setup;
  const theme = themes[rules.theme];
  // A game that is over or stands still has nothing to be between.
  const share = state.phase === 'over' || state.picked !== undefined || state.isHeldUp ? 1 : alpha;
  const isDark = powerOf(state, 'dark') !== undefined && state.picked === undefined;
  drawStill(surface, look, stillKeyOf(state, isDark), (still) =>
    drawBehind(still, state, look, isDark, theme),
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
  state.paddles.forEach((paddle, seat) => {
    surface.globalAlpha = isGone(state, paddle) ? 0.12 : isDark ? DIMMED : 1;
    drawPaddle(surface, state, paddle, seat, look, share);
  });
  for (const shot of state.shots) {
    const { x, y } = readBallBetween(state.world, shot, share);
    fillBox(surface, { x: x - 1.5, y: y - 5, width: 3, height: 10 }, '#ffc16b');
  }
  for (const ball of state.balls)
    drawBall(surface, state, readBallBetween(state.world, ball.id, share), ball);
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
  isDark: boolean,
  theme: Theme | undefined,
): void {
  const { field } = state.setup.rules;
  fillBox(surface, { x: 0, y: 0, ...field }, theme?.ground ?? '#000000');
  theme?.drawSurround(surface, state, look);
  for (const brick of isDark ? [] : state.bricks) {
    if (!brick || isUnseen(brick)) continue;
    const face = brick.drop && theme?.hidesDrops ? { ...brick, drop: undefined } : brick;
    drawBrick(surface, face, look, theme?.icons ?? {});
  }
  if (state.phase === 'serving') drawLevelName(surface, state, look);
}

function drawPaddle(
  surface: Surface,
  state: State,
  paddle: Paddle,
  seat: number,
  look: Look,
  alpha: number,
): void {
  const x = lerp(paddle.previousX, paddle.x, alpha);
  const box = snapped(squashed(paddleBox(paddle, x), look), look);
  const { shape, face } = paddle.rules;
  const colour = powerOf(state, 'frozen')
    ? SLOWED_BALL_COLOUR
    : (PADDLE_COLOURS[seat] ?? BALL_COLOUR);
  if (powerOf(state, 'gun'))
    fillBox(
      surface,
      { x: x - 3, y: face - 4 + 2 * outward(paddle.rules), width: 6, height: 8 },
      '#ffab5e',
    );
  fillBox(surface, box, colour, shape === 'capsule' ? box.height / 2 : 1.5);
  if (powerOf(state, 'sticky'))
    fillBox(surface, { x: box.x + 6, y: face - 2, width: box.width - 12, height: 4 }, '#4ecb63', 2);
  surface.globalAlpha = 1;
  if (state.phase === 'serving' && seat === state.server)
    drawBall(surface, state, ridingBall(state.setup.rules, paddle, x));
  for (const rider of state.riders)
    if (rider.seat === seat) drawBall(surface, state, placeOfRider(state, rider, paddle, x));
}

function drawBall(surface: Surface, state: State, place: Point, ball?: Ball): void {
  const { radius } = state.setup.rules.ball;
  const { x, y } = place;
  const halo = haloOf(state);
  if (halo) fillCircle(surface, x, y, 1.8 * radius, halo);
  // A dark rim keeps it in sight as it crosses a pale icon, or a pale brick that it pierces.
  if (state.drops.length > 0 || halo) fillCircle(surface, x, y, 1.15 * radius, '#000000');
  const colour = ball && ball.pace < 1 ? SLOWED_BALL_COLOUR : BALL_COLOUR;
  if (powerOf(state, 'weak')) strokeRing(surface, place, radius, colour, radius / 2.5);
  else fillCircle(surface, x, y, radius, colour);
}

function haloOf(state: State): string | undefined {
  if (powerOf(state, 'pierce')) return '#45d6ffa0';
  if (powerOf(state, 'explosive')) return '#ff5c3ca0';
  return modifier(state, 'damage') > 1 ? '#ffab5ea0' : undefined;
}

function drawFloor(surface: Surface, { floor }: State): void {
  if (!floor) return;
  surface.globalAlpha = 0.7 * Math.min(1, floor.ticksLeft / TICKS_PER_SECOND);
  for (const box of floor.boxes) fillBox(surface, box, '#2f9e63');
  surface.globalAlpha = 1;
}

function drawLevelName(surface: Surface, state: State, look: Look): void {
  const { field, course } = state.setup.rules;
  const { width, height } = field;
  const number = `${levelNumber(state)}`;
  const { title, author, world, note } = levelOf(state);
  const lowest = state.bricks.findLast((brick) => brick !== null);
  const y = Math.max(0.45 * height, (lowest?.y ?? 0) + (course ? 0.085 : 0.1) * height);
  const style = { size: height / 16, colour: '#ffffff', maxWidth: 0.9 * width };
  const small = { ...style, size: height / 30, weight: 400 };
  if (!course) {
    writeText(surface, look, `Level ${number}`, width / 2, y, style);
    if (title !== number) writeText(surface, look, title, width / 2, y + 0.06 * height, small);
    return;
  }
  const top = state.paddles.length > 1 ? 0.2 * height : Math.min(y, height - 88);
  const byline = [
    world,
    title !== number && number !== '1' && `Level ${number}`,
    author && `by ${author}`,
  ];
  writeText(surface, look, title === number ? `Level ${number}` : title, width / 2, top, {
    ...style,
    size: 26,
  });
  const soft = { ...small, size: 14, colour: '#d5dbee' };
  writeText(surface, look, byline.filter(Boolean).join(' · '), width / 2, top + 24, soft);
  if (note)
    writeText(surface, look, note, width / 2, top + 46, {
      ...soft,
      colour: '#ffd53d',
      weight: 700,
    });
}
