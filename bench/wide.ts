import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { createTable } from './table.js';
import { WIDE_RECIPES } from './wide-scenes.js';

/** Ten times the work no longer fits the processor's caches, so it may take somewhat more. */
const MOST_GROWTH = 20;

function measure(engine: string, recipe: number, scale: number): number {
  const script = fileURLToPath(new URL('measure-wide.ts', import.meta.url));
  return Number(
    execFileSync(process.execPath, [...process.execArgv, script, engine, `${recipe}`, `${scale}`]),
  );
}

/** Returns whether every target was met. */
export function benchWide(): boolean {
  const table = createTable(
    'Unusual scenes: ms a step at one and ten times the size, and Phaser at ten',
  );
  WIDE_RECIPES.forEach(({ name }, recipe) => {
    const [small, large, peer] = [
      measure('carom', recipe, 1),
      measure('carom', recipe, 10),
      measure('phaser', recipe, 10),
    ];
    const figures = `${[small, large, peer].map((ms) => ms.toPrecision(2)).join(', ')}: ${(peer / large).toFixed(1)}×`;
    table.row(name, figures, [
      `2× Phaser; at most ${MOST_GROWTH}× the small`,
      peer >= 2 * large && large <= MOST_GROWTH * small,
    ]);
  });
  return table.metAll;
}
