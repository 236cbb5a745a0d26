import type { JSX } from 'preact';
import {
  drawCell,
  drawGround,
  sizeOfLayout,
  type Level,
  type Rules,
} from '../../../catalogue/level-sets.js';
import type { Look, Surface } from '../../../contract/surface.js';
import { Picture } from './picture.js';

/** Its bonuses are left out. */
export function Thumbnail({ level, rules }: { level: Level; rules: Rules }): JSX.Element {
  function draw(surface: Surface, look: Look): void {
    drawGround(surface, level, rules);
    for (const cell of level.cells) drawCell(surface, look, rules, { ...cell, drop: undefined });
  }
  return <Picture size={sizeOfLayout(level, rules)} draw={draw} deps={[level, rules]} />;
}
