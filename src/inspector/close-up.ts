// One collision, magnified: the same picture on the screen, in a PNG file and from the command.
import { fillBox, writeText } from '../contract/drawing.js';
import type { Game, Size } from '../contract/game.js';
import type { Look, Surface } from '../contract/surface.js';
import { speedOf } from '../contract/vectors.js';
import { COLOURS, TEXT_SIZES } from '../theme/tokens.js';
import { anglesOf, KINDS, nameOf, type Collision } from './collision.js';
import { describeNaive, moveThenTest } from './move-then-test.js';
import { drawCollision, drawWorld, INKS, type Overlay, type Pen } from './overlay.js';
import { inspectionOf } from './collision-index.js';

export const SNAPSHOT_SIZE: Size = { width: 640, height: 640 };

/** The shorter side of the picture spans this many radii of the ball. */
const RADII_ACROSS = 18;
/** Lines and text are sized as if the shorter side were this many pixels. */
const DESIGN_SIDE = 420;

export interface CloseUp {
  game: Game;
  /** As it was at the start of the collision's tick. */
  state: unknown;
  collision: Collision;
  shown: ReadonlySet<Overlay>;
  naiveRate: number | undefined;
}

/** Fills `size`, in whatever units `look.pixel` is in. */
export function drawCloseUp(surface: Surface, size: Size, look: Look, closeUp: CloseUp): void {
  const { game, state, collision, shown, naiveRate } = closeUp;
  const { field } = game.status(state);
  const { x, y } = collision.ball ?? collision.point;
  const side = Math.min(size.width, size.height);
  const across = Math.min(
    Math.max(field.width, field.height),
    RADII_ACROSS * (collision.ball?.radius ?? 8),
  );
  const zoom = side / across;
  // The host's still layer is a picture of the field at its usual size.
  const inner = { ...look, pixel: look.pixel / zoom, drawStill: undefined };

  fillBox(surface, { x: 0, y: 0, ...size }, COLOURS.background);
  surface.save();
  surface.translate(size.width / 2, size.height / 2);
  surface.scale(zoom, zoom);
  surface.translate(-x, -y);
  surface.save();
  surface.beginPath();
  surface.rect(0, 0, field.width, field.height);
  surface.clip();
  game.draw(surface, state, inner, 1);
  fillBox(surface, { x: 0, y: 0, ...field }, COLOURS.scrim);
  surface.restore();
  const pen: Pen = { surface, look: inner, unit: across / DESIGN_SIDE, shown };
  // The ball's arrow belongs to the start of the tick, and would be taken for the way in.
  drawWorld(
    { ...pen, shown: new Set([...shown].filter((name) => name !== 'velocity')) },
    inspectionOf(game, state),
  );
  drawCollision(pen, collision, across / 3.6, naiveRate);
  surface.restore();

  surface.save();
  surface.scale(side / DESIGN_SIDE, side / DESIGN_SIDE);
  drawCaption(surface, look, (size.width * DESIGN_SIDE) / side, closeUp);
  surface.restore();
}

function drawCaption(
  surface: Surface,
  look: Look,
  width: number,
  { collision, naiveRate }: CloseUp,
): void {
  const { kind, tick, share, ball, point } = collision;
  const angles = anglesOf(collision);
  const naive = naiveRate === undefined ? undefined : moveThenTest(collision, naiveRate);
  const facts = [
    `tick ${(tick + share).toFixed(3)}`,
    `at (${point.x.toFixed(2)}, ${point.y.toFixed(2)})`,
  ];
  if (ball) facts.push(`speed ${speedOf(ball.in).toFixed(0)} to ${speedOf(ball.out).toFixed(0)}`);
  if (angles) facts.push(`${angles.in.toFixed(1)}° in`);
  if (angles?.out !== undefined) facts.push(`${angles.out.toFixed(1)}° out`);
  const style = {
    size: TEXT_SIZES.tiny,
    colour: COLOURS.muted,
    align: 'left',
    weight: 400,
    maxWidth: width - 16,
  } as const;
  fillBox(surface, { x: 0, y: 0, width, height: naive ? 54 : 39 }, COLOURS.glass);
  writeText(surface, look, `${KINDS[kind]}: ${nameOf(collision)}`, 8, 12, {
    ...style,
    size: TEXT_SIZES.caption,
    colour: INKS.outline,
    weight: 700,
  });
  writeText(surface, look, facts.join(',  '), 8, 28, style);
  if (naive && naiveRate)
    writeText(surface, look, `Move-then-test ${describeNaive(naive, naiveRate)}`, 8, 43, {
      ...style,
      colour: INKS.naive,
    });
}
