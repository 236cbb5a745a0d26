// A picture for each power-up, by its id. Each is drawn round the origin, 30 units across.
import {
  fillBox,
  fillCircle,
  strokeLines,
  traceLine,
  writeText,
} from '../../../contract/drawing.js';
import type { Look, Surface } from '../../../contract/surface.js';
import type { Rectangle } from '../../../physics/index.js';
import { BAD_COLOUR, BONUSES } from './bonuses.js';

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

const LABELS: Readonly<Record<string, string>> = {
  freeze: 'Freeze',
  multiplier: 'Double points',
  large: 'Large paddle',
  spike: 'Spike',
  scatter: 'Scatter shot',
};

/** A power-up's id may come from a stranger's file. */
function lookUp<Entry>(table: Readonly<Record<string, Entry>>, powerUp: string): Entry | undefined {
  return Object.hasOwn(table, powerUp) ? table[powerUp] : undefined;
}

export function looksBad(powerUp: string): boolean {
  return lookUp(BONUSES, powerUp)?.colour === BAD_COLOUR;
}

export function labelOf(powerUp: string): string {
  return lookUp(LABELS, powerUp) ?? lookUp(BONUSES, powerUp)?.label ?? powerUp;
}

/** `x` and `y` are its centre. A bad one has points at its ends, so that colour never tells alone. */
export function drawIcon(
  surface: Surface,
  look: Look,
  powerUp: string,
  { x, y, width, height }: Rectangle,
): void {
  const icon = lookUp(ICONS, powerUp);
  const colour = icon?.colour ?? lookUp(BONUSES, powerUp)?.colour ?? '#ffffff';
  const [left, top] = [x - width / 2, y - height / 2];
  if (looksBad(powerUp)) {
    const [right, bottom, tip] = [left + width, top + height, height / 2];
    surface.fillStyle = colour;
    surface.beginPath();
    traceLine(surface, [
      left - 2,
      y,
      left + tip,
      top,
      right - tip,
      top,
      right + 2,
      y,
      right - tip,
      bottom,
      left + tip,
      bottom,
    ]);
    surface.fill();
    surface.closePath();
    [surface.strokeStyle, surface.lineWidth] = [TILE_INK, height / 14];
    surface.stroke();
  } else if (icon?.hasTile ?? true) {
    fillBox(
      surface,
      { x: left, y: top, width, height },
      colour,
      (width > height ? 0.5 : 0.23) * height,
    );
  }
  drawSymbol(
    surface,
    look,
    powerUp,
    x,
    y,
    icon?.hasTile === false ? Math.min(width, 1.3 * height) : height,
    icon?.hasTile === false ? colour : TILE_INK,
  );
}

export function drawSymbol(
  surface: Surface,
  look: Look,
  powerUp: string,
  x: number,
  y: number,
  size: number,
  ink: string,
): void {
  const { lines = [], discs = [], text } = lookUp(BONUSES, powerUp) ?? {};
  surface.save();
  surface.translate(x, y);
  surface.scale(size / ICON_SIZE, size / ICON_SIZE);
  lookUp(ICONS, powerUp)?.draw(surface, ink);
  if (lines.length > 0) strokeLines(surface, lines, ink, 3);
  for (const disc of discs) fillCircle(surface, ...disc, ink);
  if (text)
    writeText(surface, { ...look, leastText: 0 }, text, 0, 0, {
      size: 22,
      colour: ink,
      maxWidth: 44,
    });
  surface.restore();
}
