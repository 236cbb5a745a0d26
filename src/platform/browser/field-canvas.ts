// A canvas with one of its own pixels for each of the screen's, drawn on in field units.
import type { Size } from '../../contract/game.js';
import type { Surface } from '../../contract/surface.js';
import type { Point } from '../../physics/index.js';
import type { HostLook } from '../../player/presenter.js';
import { FONTS } from '../../theme/tokens.js';
import { createStillLayer } from './still-layer.js';

export type Painter = (surface: Surface, look: HostLook) => void;

export interface FieldCanvas {
  paint(): void;
  /** Where in the field a pointer is. */
  locate(inWindow: Point): Point;
}

/** The page's style sizes the canvas, in the field's proportions. */
export function createFieldCanvas(
  canvas: HTMLCanvasElement,
  fieldOf: () => Size,
  painter: Painter,
  signal: AbortSignal,
): FieldCanvas {
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error('this browser gave no 2D canvas');

  const drawStill = createStillLayer(context, signal);
  let isFitted = false;
  const paint = (): void => {
    if (!isFitted) return;
    const field = fieldOf();
    // One scale for both axes keeps circles round, and lets a game find the pixels' edges.
    const scale = Math.max(canvas.width / field.width, canvas.height / field.height);
    context.setTransform(scale, 0, 0, scale, 0, 0);
    painter(context, { pixel: 1 / scale, font: FONTS.display, drawStill });
  };

  function fit(): void {
    const box = canvas.getBoundingClientRect();
    // The browser puts each edge on a whole pixel, so it is the edges that are rounded.
    const pixels = (from: number, to: number): number =>
      Math.max(1, Math.round(to * devicePixelRatio) - Math.round(from * devicePixelRatio));
    canvas.width = pixels(box.left, box.right);
    canvas.height = pixels(box.top, box.bottom);
    isFitted = true;
    paint();
  }

  /** Moving the window to another screen changes the density, and nothing's size. */
  function watchDensity(): void {
    const changed = (): void => {
      fit();
      watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
      once: true,
      signal,
    });
  }

  const observer = new ResizeObserver(fit);
  observer.observe(canvas);
  if (canvas.parentElement) observer.observe(canvas.parentElement);
  signal.addEventListener('abort', () => observer.disconnect());
  document.fonts.addEventListener('loadingdone', paint, { signal });
  watchDensity();

  return {
    paint,
    locate({ x, y }) {
      const box = canvas.getBoundingClientRect();
      const field = fieldOf();
      return {
        x: ((x - box.left) / box.width) * field.width,
        y: ((y - box.top) / box.height) * field.height,
      };
    },
  };
}
