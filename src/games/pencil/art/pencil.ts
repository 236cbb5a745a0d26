// Lines as a hand draws them. Each wobbles by its own seed, the same way in every frame.
import { strokeLines } from '../../../contract/drawing.js';
import type { Surface } from '../../../contract/surface.js';
import type { Point } from '../../../physics/index.js';

/** From −1 to 1, and without pattern to the eye. */
function wobble(seed: number): number {
  return ((Math.abs(Math.sin(seed * 91.7 + 3.1)) * 4375.85) % 2) - 1;
}

/** Goes over each line twice, the second time lighter and a little off, as graphite does. */
export function sketch(
  surface: Surface,
  lines: readonly (readonly number[])[],
  colour: string,
  seed: number,
  width = 2,
): void {
  strokeLines(surface, lines, `${colour}d0`, width);
  const again = lines.map((line) => line.map((value, index) => value + 1.1 * wobble(seed + index)));
  strokeLines(surface, again, `${colour}60`, 0.6 * width);
}

/** A loop that does not quite meet itself. `roughness` is a share of the radius. */
export function loop(
  { x, y }: Point,
  radius: number,
  seed: number,
  roughness = 0.03,
  corners = 22,
): number[] {
  return Array.from({ length: corners + 2 }, (_, corner) => {
    const angle = seed + (2 * Math.PI * corner) / corners;
    const reach = radius * (1 - roughness * (1 + wobble(seed + (corner % (corners + 1)))));
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  }).flat();
}

/** A flicked stroke: pressed hard at the start, and trailing off. */
export function flickStroke(
  surface: Surface,
  from: Point,
  to: Point,
  colour: string,
  seed: number,
): void {
  const pieces = 8;
  const at = (piece: number): number[] => {
    const sway = piece === 0 || piece === pieces ? 0 : 0.8;
    return [
      from.x + ((to.x - from.x) * piece) / pieces + sway * wobble(seed + piece),
      from.y + ((to.y - from.y) * piece) / pieces + sway * wobble(seed - piece),
    ];
  };
  const points = Array.from({ length: pieces + 1 }, (_, piece) => at(piece));
  strokeLines(surface, [points.flat()], `${colour}70`, 1.2);
  strokeLines(surface, [points.slice(0, 6).flat()], `${colour}48`, 2);
  strokeLines(surface, [points.slice(0, 3).flat()], `${colour}48`, 2.8);
}
