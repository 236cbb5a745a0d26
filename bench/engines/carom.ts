import * as physics from '../../dist/physics/index.js';
import { STEP, WALLS, type Scene, type Simulation } from '../scenes.js';

export function load(scene: Scene): Simulation {
  // The world's own walls are endless; without them, only the scene's walls hold the balls in.
  const open = ['left', 'top', 'right', 'bottom'] as const;
  const world = physics.createWorld({ width: scene.width, height: scene.height, open });
  for (const box of scene.boxes) {
    const body = physics.addBox(world, box);
    if (box.vx) physics.setBodyVelocity(world, body, box.vx, box.vy);
  }
  const balls = scene.balls.map((ball) => physics.addBall(world, ball));
  // A game listens to its contacts, so that cost is counted too.
  const hits = new Int32Array(scene.boxes.length + open.length);
  function onContact({ body }: physics.Contact): void {
    const way = ++hits[body] % 2 === 0 ? 1 : -1;
    if (!scene.onHit || body < open.length + WALLS) return;
    const box = scene.boxes[body - open.length];
    if (scene.onHit === 'turn') physics.setBodyVelocity(world, body, way * box.vx, way * box.vy);
    else if (scene.onHit === 'break') physics.removeBody(world, body);
    else physics.placeBody(world, body, { ...box, x: box.x + way });
  }
  return {
    step: () => physics.advance(world, STEP, onContact),
    centres: () => balls.map((ball) => physics.readBall(world, ball)),
  };
}
