// A picture for each power-up, by its id. Each is drawn round the origin, 30 units across.
import { fillBox, fillCircle, strokeLines, traceLine } from '../../../contract/drawing.js';
import type { Surface } from '../../../contract/surface.js';

interface Icon {
  colour: string;
  /** Whether it stands on a tile. What hurts does not, so that its outline alone gives it away. */
  hasTile: boolean;
  draw(surface: Surface, ink: string): void;
}

const ICON_SIZE = 30;
const TILE_INK = '#0b1020';

const ICONS: Readonly<Record<string, Icon>> = {
  freeze: {
    colour: '#8fe3ff',
    hasTile: true,
    draw(surface, ink) {
      for (let arm = 0; arm < 6; arm++) {
        strokeLines(
          surface,
          [
            [0, 0, 0, -11],
            [-3, -9.5, 0, -6.5, 3, -9.5],
          ],
          ink,
          1.9,
        );
        surface.rotate(Math.PI / 3);
      }
    },
  },
  multiplier: {
    colour: '#ffd53d',
    hasTile: true,
    draw(surface, ink) {
      const two = [1.5, -4.5, 3, -7, 6, -7.8, 9, -6.8, 10, -4, 8.8, -1, 1.5, 7.5, 10.5, 7.5];
      strokeLines(surface, [[-10.5, -2, -3.5, 5], [-10.5, 5, -3.5, -2], two], ink, 2.7);
    },
  },
  large: {
    colour: '#7cf0a5',
    hasTile: true,
    draw(surface, ink) {
      const arrows = [
        [-10, -3, 10, -3],
        [-6, -7.5, -10.5, -3, -6, 1.5],
        [6, -7.5, 10.5, -3, 6, 1.5],
      ];
      strokeLines(surface, arrows, ink, 2.4);
      strokeLines(surface, [[-9, 8, 9, 8]], ink, 4);
    },
  },
  spike: {
    colour: '#ff4757',
    hasTile: false,
    draw(surface, ink) {
      surface.fillStyle = ink;
      surface.beginPath();
      traceLine(
        surface,
        [-15, -13, 15, -13, 15, -7, 11, 11, 6, -5, 0, 15, -6, -5, -11, 11, -15, -7],
      );
      surface.fill();
    },
  },
  scatter: {
    colour: '#e2a8ff',
    hasTile: true,
    draw(surface, ink) {
      fillCircle(surface, 0, -5.8, 4.6, ink);
      fillCircle(surface, -6.4, 5.2, 4.6, ink);
      fillCircle(surface, 6.4, 5.2, 4.6, ink);
    },
  },
};

const UNKNOWN: Icon = {
  colour: '#ffffff',
  hasTile: true,
  draw: (surface, ink) => fillCircle(surface, 0, 0, 6, ink),
};

/** With `ink`, draws only the symbol, in that colour. */
export function drawIcon(
  surface: Surface,
  powerUp: string,
  x: number,
  y: number,
  size: number,
  ink?: string,
): void {
  const icon = ICONS[powerUp] ?? UNKNOWN;
  surface.save();
  surface.translate(x, y);
  surface.scale(size / ICON_SIZE, size / ICON_SIZE);
  if (ink === undefined && icon.hasTile) {
    const tile = { x: -ICON_SIZE / 2, y: -ICON_SIZE / 2, width: ICON_SIZE, height: ICON_SIZE };
    fillBox(surface, tile, icon.colour, 7);
  }
  icon.draw(surface, ink ?? (icon.hasTile ? TILE_INK : icon.colour));
  surface.restore();
}
