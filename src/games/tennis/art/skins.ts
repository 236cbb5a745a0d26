// The ground that a match is played on, and the colours that show up against it.
import { fillBox, frameBox, snapped } from '../../../contract/drawing.js';
import type { Size } from '../../../contract/game.js';
import type { Look, Surface } from '../../../contract/surface.js';
import type { Rectangle } from '../../../physics/index.js';
import type { Rules } from '../setup.js';

export interface Skin {
  bats: readonly [string, string];
  ball: string;
  score: string;
  /** A dark rim round bats and ball, for a ground that could be any colour. */
  rim?: string;
  drawGround(surface: Surface, field: Size, court: Rectangle, look: Look): void;
}

const WHITE = '#ffffff';

const ping: Skin = {
  bats: ['#0a9a3c', '#0a9a3c'],
  ball: '#14161f',
  score: '#14161f',
  drawGround(surface, field, court, look) {
    fillBox(surface, { x: 0, y: 0, ...field }, WHITE);
    border(surface, court, '#e5202e', 2, look);
  },
};

const table: Skin = {
  bats: ['#ff5252', '#ffd53d'],
  ball: WHITE,
  score: WHITE,
  drawGround(surface, field, court, look) {
    fillBox(surface, { x: 0, y: 0, ...field }, '#1b2233');
    fillBox(
      surface,
      { ...court, x: court.x - 2, y: court.y + 14, width: court.width + 4 },
      '#10141f',
      8,
    );
    fillBox(surface, snapped(court, look), '#135da1');
    border(surface, court, WHITE, 6, look);
    line(surface, court, [0, 0.5, 1, 0.5], '#e8f1fb', 2, look);
    net(surface, court, 14, look);
  },
};

const grass: Skin = {
  bats: ['#fff3d6', '#fff3d6'],
  ball: '#e8ff4a',
  score: WHITE,
  rim: '#12351a',
  drawGround(surface, field, court, look) {
    const stripes = 10;
    fillBox(surface, { x: 0, y: 0, ...field }, '#2b7a36');
    for (let stripe = 0; stripe < stripes; stripe += 2) {
      const width = field.width / stripes;
      fillBox(
        surface,
        snapped({ x: stripe * width, y: 0, width, height: field.height }, look),
        '#31863d',
      );
    }
    border(surface, court, '#f4fff2', 2, look);
    for (const marking of [
      [0, 0.125, 1, 0.125],
      [0, 0.875, 1, 0.875],
      [0.23, 0.125, 0.23, 0.875],
      [0.77, 0.125, 0.77, 0.875],
      [0.23, 0.5, 0.77, 0.5],
    ] as const) {
      line(surface, court, marking, '#a9d6ab', 1.5, look);
    }
    net(surface, court, 4, look);
  },
};

const picture: Skin = {
  bats: ['#7cf0a5', '#7cf0a5'],
  ball: WHITE,
  score: WHITE,
  rim: '#000000',
  drawGround(surface, field, court, look) {
    if (look.picture) {
      const scale = Math.max(field.width / look.picture.width, field.height / look.picture.height);
      const [width, height] = [scale * look.picture.width, scale * look.picture.height];
      fillBox(surface, { x: 0, y: 0, ...field }, WHITE);
      surface.drawImage(
        look.picture,
        (field.width - width) / 2,
        (field.height - height) / 2,
        width,
        height,
      );
    }
    fillBox(surface, { x: 0, y: 0, ...field }, '#00000066');
    border(surface, court, WHITE, 2, look);
  },
};

export function skinFor({ theme }: Rules, look: Look): Skin {
  if (look.options.skin === 'grass') return grass;
  if (look.options.skin === 'picture' && look.picture) return picture;
  return theme === 'table' ? table : ping;
}

function border(
  surface: Surface,
  court: Rectangle,
  colour: string,
  thickness: number,
  look: Look,
): void {
  frameBox(
    surface,
    snapped(court, look),
    colour,
    snapped({ ...court, width: thickness }, look).width,
  );
}

/** A level or upright line between two points given as shares of the court. */
function line(
  surface: Surface,
  court: Rectangle,
  [left, top, right, bottom]: readonly [number, number, number, number],
  colour: string,
  thickness: number,
  look: Look,
): void {
  const box = {
    x: court.x + left * court.width - thickness / 2,
    y: court.y + top * court.height - thickness / 2,
    width: (right - left) * court.width + thickness,
    height: (bottom - top) * court.height + thickness,
  };
  fillBox(surface, snapped(box, look), colour);
}

/** Seen from above, with its shadow and a post at each end. */
function net(surface: Surface, court: Rectangle, overhang: number, look: Look): void {
  const x = court.x + court.width / 2;
  const y = court.y - overhang;
  const height = court.height + 2 * overhang;
  fillBox(surface, snapped({ x, y: court.y, width: 8, height: court.height }, look), '#00000024');
  fillBox(surface, snapped({ x: x - 1, y, width: 2, height }, look), '#dfe8f2');
  for (const postY of [y, y + height])
    fillBox(surface, { x: x - 3, y: postY - 3, width: 6, height: 6 }, '#9aa7b8', 2);
}
