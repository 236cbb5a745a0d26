import { createRequire } from 'node:module';
import { STEP, WALLS, type Scene, type Simulation } from '../scenes.js';

// Phaser's bundle needs a browser; its Arcade sources do not.
const require = createRequire(createRequire(import.meta.url).resolve('phaser/package.json'));
const World = require('./src/physics/arcade/World.js');
const Body = require('./src/physics/arcade/Body.js');
const StaticBody = require('./src/physics/arcade/StaticBody.js');
const RTree = require('./src/structs/RTree.js');

export function load(scene: Scene): Simulation {
  const stubScene = { sys: { scale: { width: scene.width, height: scene.height } } };
  const world = new World(stubScene, { fps: 1 / STEP });
  const movers = [];
  scene.boxes.forEach(({ x, y, width, height, vx, vy }, index) => {
    const box = Object.assign(vx ? new Body(world) : new StaticBody(world), { index, hits: 0 });
    box.position.set(x, y);
    world.add(box);
    box.setSize(width, height, false);
    if (vx) movers.push(box.setVelocity(vx, vy).setImmovable());
  });
  // Its own tree of moving bodies would hold every ball too. One of the movers alone is quicker.
  world.useTree = false;
  const moverTree = new RTree(world.maxEntries);
  function onHit(box): void {
    const way = ++box.hits % 2 === 0 ? 1 : -1;
    const { x, vx, vy } = scene.boxes[box.index];
    if (scene.onHit === 'turn') return box.setVelocity(way * vx, way * vy);
    world.staticTree.remove(box);
    if (scene.onHit === 'break') return;
    box.position.x = x + way;
    box.updateCenter();
    world.staticTree.insert(box);
  }
  function collide(ball, tree): void {
    for (const box of tree.search(world.treeMinMax))
      if (world.separate(ball, box) && scene.onHit && box.index >= WALLS) onHit(box);
  }
  const balls = scene.balls.map(({ x, y, vx, vy, radius }) => {
    const ball = new Body(world);
    ball.setSize(2 * radius, 2 * radius, false);
    ball.position.set(x - radius, y - radius);
    ball.setBounce(1, 1).setMaxVelocity(1e6, 1e6).setVelocity(vx, vy);
    ball.allowRotation = ball.allowDrag = ball.allowGravity = false;
    world.add(ball);
    return ball;
  });
  // What a collider between a sprite and a static group does, less the game objects.
  world.on('worldstep', () => {
    const bounds = world.treeMinMax;
    if (movers.length > 0) moverTree.clear().load(movers);
    for (const ball of balls) {
      bounds.minX = ball.left;
      bounds.minY = ball.top;
      bounds.maxX = ball.right;
      bounds.maxY = ball.bottom;
      collide(ball, world.staticTree);
      if (movers.length > 0) collide(ball, moverTree);
    }
  });
  return { step: () => world.singleStep(), centres: () => balls.map((ball) => ball.center) };
}
