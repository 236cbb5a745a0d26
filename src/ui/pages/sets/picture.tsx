import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from '../../../contract/game.js';
import type { Look, Surface } from '../../../contract/surface.js';
import { createFieldCanvas, type FieldCanvas } from '../../../platform/browser/field-canvas.js';
import { useAbortableEffect } from '../hooks.js';

interface PictureProps {
  size: Size;
  draw: (surface: Surface, look: Look) => void;
  /** It is drawn again when one of these changes. */
  deps: readonly unknown[];
}

/** A still canvas, as wide as its style makes it, and sharp at any size. */
export function Picture(props: PictureProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const field = useRef<FieldCanvas>(undefined);
  const latest = useRef(props);
  latest.current = props;
  useAbortableEffect((signal) => {
    if (canvas.current)
      field.current = createFieldCanvas(
        canvas.current,
        () => latest.current.size,
        (surface, look) => latest.current.draw(surface, { ...look, best: 0, options: {} }),
        signal,
      );
  }, []);
  useLayoutEffect(() => field.current?.paint(), props.deps);
  return (
    <canvas
      ref={canvas}
      class="picture"
      aria-hidden="true"
      style={{ '--shape': props.size.width / props.size.height }}
    />
  );
}
