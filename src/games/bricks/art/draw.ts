import { fillBox, fillCircle, snapped, writeText } from '../../../contract/drawing.js';
import { TICK_SECONDS } from '../../../contract/game.js';
import type { Look, Surface } from '../../../contract/surface.js';
import { lerp } from '../../../contract/vectors.js';
import { readBallBetween, type Point } from '../../../physics/index.js';
import { paddleBox, ridingBall } from '../paddles.js';
import type { Ball, Paddle, State } from '../state.js';
import { drawBar } from './bar.js';
import { drawBrick } from './bricks.js';
import { drawIcon } from './icons.js';
import { drawWalls } from './walls.js';

const THEMES = {
  bar: { ground: '#000000', drawSurround: drawBar },
  walled: { ground: '#0e1430', drawSurround: drawWalls },
};
const BALL_COLOUR = '#ffffff';
const SLOWED_BALL_COLOUR = '#8fe3ff';

export function draw(surface: Surface, state: State, look: Look, alpha: number): void {
  const { field, drops, theme } = state.setup.rules;
  // A finished game no longer moves, so there is nothing to be between.
  const share = state.phase === 'over' ? 1 : alpha;
  fillBox(surface, { x: 0, y: 0, ...field }, THEMES[theme].ground);
  THEMES[theme].drawSurround(surface, state, look);
  for (const brick of state.bricks) if (brick) drawBrick(surface, brick, look);
  if (state.phase === 'serving') drawLevelName(surface, state, look);
  for (const { powerUp, x, y, vy } of state.drops) {
    drawIcon(surface, powerUp, x, y - (1 - share) * vy * TICK_SECONDS, drops.height);
  }
  state.paddles.forEach((paddle, seat) => drawPaddle(surface, state, paddle, seat, look, share));
  for (const ball of state.balls) {
    drawBall(surface, state, readBallBetween(state.world, ball.id, share), ball);
  }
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
  fillBox(surface, snapped(paddleBox(paddle, x), look), '#f2f5ff', 1.5);
  if (state.phase === 'serving' && seat === state.server) {
    drawBall(surface, state, ridingBall(state.setup.rules, paddle, x));
  }
}

function drawBall(surface: Surface, state: State, { x, y }: Point, ball?: Ball): void {
  const { radius } = state.setup.rules.ball;
  // A dark rim keeps it in sight as it crosses a pale icon.
  if (state.drops.length > 0) fillCircle(surface, x, y, 1.15 * radius, '#000000');
  fillCircle(surface, x, y, radius, ball && ball.pace < 1 ? SLOWED_BALL_COLOUR : BALL_COLOUR);
}

function drawLevelName(surface: Surface, state: State, look: Look): void {
  const { width, height } = state.setup.rules.field;
  const number = `${state.level + 1}`;
  const title = state.setup.levels[state.level]?.title ?? '';
  const lowest = state.bricks.findLast((brick) => brick !== null);
  const y = Math.max(0.45 * height, (lowest?.y ?? 0) + 0.1 * height);
  const style = { size: height / 16, colour: '#ffffff', maxWidth: 0.9 * width };
  writeText(surface, look, `Level ${number}`, width / 2, y, style);
  if (title === number) return;
  writeText(surface, look, title, width / 2, y + 0.06 * height, {
    ...style,
    size: height / 30,
    weight: 400,
  });
}
