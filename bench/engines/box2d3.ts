import loadBox2d from 'box2d3-wasm';
import { RADIUS, STEP, type Scene, type Simulation } from '../scenes.js';

/** Box2D units to one of ours. */
const SCALE = 10;
const b2 = await loadBox2d();

export function load(scene: Scene): Simulation {
  const settings = b2.b2DefaultWorldDef();
  settings.gravity.Set(0, 0);
  settings.enableSleep = false;
  settings.restitutionThreshold = 0;
  settings.maximumLinearSpeed = 1e6;
  const world = b2.b2CreateWorld(settings);
  const surface = b2.b2DefaultShapeDef();
  surface.material.friction = 0;
  surface.material.restitution = 1;
  for (const { x, y, width, height } of scene.boxes) {
    const body = b2.b2DefaultBodyDef();
    body.position.Set((x + width / 2) * SCALE, (y + height / 2) * SCALE);
    const box = b2.b2MakeBox((width / 2) * SCALE, (height / 2) * SCALE);
    b2.b2CreatePolygonShape(b2.b2CreateBody(world, body), surface, box);
  }
  // By category, so that pairs of balls are dropped inside the broad phase.
  surface.filter.categoryBits = 2;
  surface.filter.maskBits = 1;
  const circle = new b2.b2Circle();
  circle.center.Set(0, 0);
  circle.radius = RADIUS * SCALE;
  const balls = scene.balls.map(({ x, y, vx, vy }) => {
    const body = b2.b2DefaultBodyDef();
    body.type = b2.b2BodyType.b2_dynamicBody;
    body.motionLocks.angularZ = true;
    body.position.Set(x * SCALE, y * SCALE);
    body.linearVelocity.Set(vx * SCALE, vy * SCALE);
    const ball = b2.b2CreateBody(world, body);
    b2.b2CreateCircleShape(ball, surface, circle);
    return ball;
  });
  return {
    step: () => b2.b2World_Step(world, STEP, 1),
    centres: () =>
      balls.map(b2.b2Body_GetPosition).map(({ x, y }) => ({ x: x / SCALE, y: y / SCALE })),
  };
}
