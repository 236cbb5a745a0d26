// Keeps the part of a picture that seldom changes, so that a frame need only copy it.
import type { Look } from '../../contract/surface.js';

export function createStillLayer(
  onto: CanvasRenderingContext2D,
  signal: AbortSignal,
): Look['drawStill'] {
  const layer = document.createElement('canvas');
  let drawn: readonly unknown[] = [];
  document.fonts.addEventListener('loadingdone', () => (drawn = []), { signal });

  return (key, draw) => {
    const { width, height } = onto.canvas;
    const transform = onto.getTransform();
    const isResized = layer.width !== width || layer.height !== height;
    if (isResized) Object.assign(layer, { width, height });
    const context = layer.getContext('2d', { alpha: false });
    if (
      context &&
      (isResized || key.length !== drawn.length || key.some((part, at) => part !== drawn[at]))
    ) {
      context.setTransform(transform.a, 0, 0, transform.d, 0, 0);
      draw(context);
      drawn = key;
    }
    onto.resetTransform();
    onto.drawImage(layer, Math.round(transform.e), Math.round(transform.f));
    onto.setTransform(transform);
  };
}
