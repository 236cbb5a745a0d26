import { createRequire } from 'node:module';
import { HEIGHT, RADIUS, STEP, WIDTH, type Scene, type Simulation } from '../scenes.js';

// Phaser's bundle needs a browser; its Arcade sources do not.
const require = createRequire(createRequire(import.meta.url).resolve('phaser/package.json'));
const World = require('./src/physics/arcade/World.js');
const Body = require('./src/physics/arcade/Body.js');
const StaticBody = require('./src/physics/arcade/StaticBody.js');

export function load(scene: Scene): Simulation {
  const stubScene = { sys: { scale: { width: WIDTH, height: HEIGHT } } };
  const world = new World(stubScene, { fps: 1 / STEP });
  for (const { x, y, width, height } of scene.boxes) {
    const box = new StaticBody(world);
    box.position.set(x, y);
    world.add(box);
    box.setSize(width, height, false);
  }
  const balls = scene.balls.map(({ x, y, vx, vy }) => {
    const ball = new Body(world);
    ball.setSize(2 * RADIUS, 2 * RADIUS, false);
    ball.position.set(x - RADIUS, y - RADIUS);
    ball.setBounce(1, 1).setMaxVelocity(1e6, 1e6).setVelocity(vx, vy);
    ball.allowRotation = ball.allowDrag = ball.allowGravity = false;
    world.add(ball);
    return ball;
  });
  // What a collider between a sprite and a static group does, less the game objects.
  world.on('worldstep', () => {
    const bounds = world.treeMinMax;
    for (const ball of balls) {
      bounds.minX = ball.left;
      bounds.minY = ball.top;
      bounds.maxX = ball.right;
      bounds.maxY = ball.bottom;
      for (const box of world.staticTree.search(bounds)) world.separate(ball, box);
    }
  });
  return { step: () => world.singleStep(), centres: () => balls.map((ball) => ball.center) };
}
