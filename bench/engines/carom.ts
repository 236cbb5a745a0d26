import { addBall, addBox, advance, createWorld, readBall } from '../../dist/physics/index.js';
import { HEIGHT, RADIUS, STEP, WIDTH, type Scene, type Simulation } from '../scenes.js';

export function load(scene: Scene): Simulation {
  // The world's own walls are endless; without them, only the scene's walls hold the balls in.
  const open = ['left', 'top', 'right', 'bottom'] as const;
  const world = createWorld({ width: WIDTH, height: HEIGHT, open });
  for (const box of scene.boxes) addBox(world, box);
  const balls = scene.balls.map((ball) => addBall(world, { ...ball, radius: RADIUS }));
  // A game listens to its contacts, so that cost is counted too.
  const hits = new Int32Array(scene.boxes.length + open.length);
  const onContact = ({ body }: { body: number }): void => void hits[body]++;
  return {
    step: () => advance(world, STEP, onContact),
    centres: () => balls.map((ball) => readBall(world, ball)),
  };
}
