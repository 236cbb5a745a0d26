import { Box, Circle, Settings, World } from 'planck';
import { RADIUS, STEP, type Scene, type Simulation } from '../scenes.js';

const FAST = 1000;

export function load(scene: Scene): Simulation {
  Settings.velocityThreshold = 0;
  Settings.linearSlop = 1e-7;
  Settings.maxTranslation = 1e4;
  Settings.maxSubSteps = 64;
  if (scene.balls.some(({ vx, vy }) => Math.hypot(vx, vy) > FAST)) Settings.aabbMultiplier = 0;
  const world = new World({ gravity: { x: 0, y: 0 }, allowSleep: false, warmStarting: false });
  const surface = { friction: 0, restitution: 1 };
  const ground = world.createBody();
  for (const { x, y, width, height } of scene.boxes) {
    const centre = { x: x + width / 2, y: y + height / 2 };
    ground.createFixture(new Box(width / 2, height / 2, centre), surface);
  }
  const balls = scene.balls.map(({ x, y, vx, vy }) => {
    const motion = { position: { x, y }, linearVelocity: { x: vx, y: vy } };
    const ball = world.createDynamicBody({ ...motion, fixedRotation: true });
    ball.createFixture(new Circle(RADIUS), { ...surface, density: 1, filterGroupIndex: -1 });
    return ball;
  });
  return {
    step: () => world.step(STEP, 1, 1),
    centres: () => balls.map((ball) => ball.getPosition()),
  };
}
