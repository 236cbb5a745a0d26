// Times one second of one wide scene, from its start, in a process of its own.
import { STEP, type Scene, type Simulation } from './scenes.js';
import { cpuSeconds, median } from './timing.js';
import { buildWideScene, WIDE_RECIPES } from './wide-scenes.js';

const MOST_CPU_SECONDS = 2;

const [engine, recipe, scale] = process.argv.slice(2);
const { load }: { load: (scene: Scene) => Simulation } = await import(`./engines/${engine}.js`);

function msPerStep(): number {
  const { step } = load(buildWideScene(WIDE_RECIPES[Number(recipe)], Number(scale)));
  const start = cpuSeconds();
  let steps = 0;
  for (; steps < 1 / STEP && cpuSeconds() - start < MOST_CPU_SECONDS; steps++) step();
  return (1000 * (cpuSeconds() - start)) / steps;
}

for (const warmUntil = cpuSeconds() + 1; cpuSeconds() < warmUntil;) msPerStep();
console.log(median([msPerStep(), msPerStep(), msPerStep()]));
