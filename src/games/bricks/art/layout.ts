// A level's grid alone, as it is laid out: for thumbnails, and for an editor.
import { fillBox } from '../../../contract/drawing.js';
import type { Size } from '../../../contract/game.js';
import type { Look, Surface } from '../../../contract/surface.js';
import type { Rectangle } from '../../../physics/index.js';
import { centreOf } from '../grid.js';
import { heightOf } from '../editing.js';
import { rowOf } from '../rows.js';
import type { Rules } from '../rules.js';
import type { Cell, Level, Place } from '../setup.js';
import { drawBrick } from './bricks.js';
import { BONUS_ICONS } from './bonus-icons.js';
import { drawIcon, iconOf } from './icons.js';
import { isUnseen } from './brick-painters.js';
import { worldNamed } from './worlds.js';

const BRICK_NAMES: Readonly<Record<string, string>> = {
  hidden: 'Hidden: unseen until it is hit',
  dynamite: 'Dynamite: takes its neighbours with it',
  seed: 'Seed: grows bricks round it',
  armour: 'Armour: only an energy ball breaks it',
  chaos: 'Chaos: armour that scatters the ball',
  bedrock: 'Bedrock: never breaks',
};

export function nameOfBrick(brick: string): string {
  const words = brick.replace(/-(\d)$/, (_, hits) => `, ${hits} hit${hits === '1' ? '' : 's'}`);
  return BRICK_NAMES[brick] ?? words.charAt(0).toUpperCase() + words.slice(1);
}

export function sizeOfLayout(level: Level, rules: Rules): Size {
  const { pitchX, pitchY } = rules.grid;
  return { width: level.columns * pitchX, height: heightOf(level, rules) * pitchY };
}

export function boxInLayout({ grid }: Rules, { column, row }: Place): Rectangle {
  return {
    x: column * grid.pitchX,
    y: row * grid.pitchY,
    width: grid.brickWidth,
    height: grid.brickHeight,
  };
}

export function drawGround(surface: Surface, level: Level, rules: Rules): void {
  const colour =
    rules.theme === 'worlds' ? `rgb(${worldNamed(level.world).sky[0].join()})` : '#141a30';
  const { width, height } = sizeOfLayout(level, rules);
  fillBox(surface, { x: 0, y: 0, width: 2 * width, height: 2 * height }, colour);
}

/** A hidden brick shows faintly, and a bonus with no brick as it would fall. */
export function drawCell(surface: Surface, look: Look, rules: Rules, cell: Cell): void {
  const box = boxInLayout(rules, cell);
  const { brick, drop, row } = cell;
  if (brick) {
    const face = { ...box, brick, drop, row, hitsLeft: rowOf(rules.bricks, brick).hits };
    surface.globalAlpha = isUnseen(face) ? 0.35 : 1;
    drawBrick(surface, face, look, BONUS_ICONS);
    surface.globalAlpha = 1;
  } else if (drop) {
    const [width, height] = [0.84 * box.width, 0.84 * box.height];
    drawIcon(surface, look, iconOf(BONUS_ICONS, drop), { ...centreOf(box), width, height });
  }
}
