// Times one engine on one scene, in a process of its own so that no engine warms or slows another.
import { buildScene, countLost, RECIPES, type Scene, type Simulation } from './scenes.js';
import { callsPerSecond } from './timing.js';

export interface Measure {
  ballSteps: number;
  lost: number;
}

const [engine, recipe] = process.argv.slice(2);
const { load }: { load: (scene: Scene) => Simulation } = await import(`./engines/${engine}.js`);
const scene = buildScene(RECIPES[Number(recipe)]);
const simulation = load(scene);
const ballSteps = callsPerSecond(simulation.step, 0.6) * scene.balls.length;
console.log(JSON.stringify({ ballSteps, lost: countLost(simulation) } satisfies Measure));
