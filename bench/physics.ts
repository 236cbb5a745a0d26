import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Measure } from './measure-engine.js';
import { RECIPES } from './scenes.js';
import { median } from './timing.js';

const ENGINES = ['carom', 'phaser', 'box2d3', 'planck'];
const ROUNDS = 3;

function measure(engine: string, recipe: number): Measure {
  const script = fileURLToPath(new URL('measure-engine.ts', import.meta.url));
  const command = [...process.execArgv, script, engine, String(recipe)];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }));
}

/** Returns whether every target was met. */
export function benchPhysics(): boolean {
  console.log('Physics: million ball-steps per CPU second\n');
  console.log(`| scene | ${ENGINES.join(' | ')} | × Phaser | × faster Box2D | target |`);
  console.log('| --- '.repeat(ENGINES.length + 4) + '|');
  let metAll = true;
  RECIPES.forEach(({ name, target }, recipe) => {
    const rounds = Array.from({ length: ROUNDS }, () => ENGINES.map((e) => measure(e, recipe)));
    const results = ENGINES.map((_, engine) => ({
      ballSteps: median(rounds.map((round) => round[engine].ballSteps)),
      lost: Math.max(...rounds.map((round) => round[engine].lost)),
    }));
    const [carom, phaser, box2d3, planck] = results.map(({ ballSteps }) => ballSteps);
    const overPhaser = carom / phaser;
    const overBox2d = carom / Math.max(box2d3, planck);
    const met =
      results[0].lost === 0 &&
      overPhaser >= (target?.phaser ?? 0) &&
      overBox2d >= (target?.box2d ?? 0);
    metAll &&= met;
    const cells = [
      name,
      ...results.map(
        ({ ballSteps, lost }) => (ballSteps / 1e6).toPrecision(3) + (lost ? ` (${lost} lost)` : ''),
      ),
      results[1].lost > 0 ? '' : overPhaser.toFixed(1),
      overBox2d.toFixed(1),
      `${[target?.phaser, target?.box2d].flatMap((times) => (times ? `${times}×, ` : [])).join('')}none lost: ${met ? 'met' : 'MISSED'}`,
    ];
    console.log(`| ${cells.join(' | ')} |`);
  });
  return metAll;
}
