export { advance } from './advance.js';
export {
  addBall,
  hasBall,
  placeBall,
  readBall,
  readBallBetween,
  removeBall,
  setBallPasses,
  setBallVelocity,
  type BallMotion,
  type BallOptions,
  type Point,
} from './balls.js';
export {
  addBox,
  addCapsule,
  addDisc,
  placeBody,
  readBody,
  removeBody,
  setBodyVelocity,
  WALL,
  type BodyOptions,
  type Rectangle,
} from './bodies.js';
export type { ContactListener } from './contact.js';
export {
  countBalls,
  countBodies,
  describeBall,
  describeBody,
  listBalls,
  listBodies,
  stepOf,
  type BallShape,
  type BodyShape,
} from './inspect.js';
export type { Contact, World } from './layout.js';
export { watchContacts, type ContactWatcher } from './watcher.js';
export { copyWorld, createWorld, placeWalls, type Side, type WorldOptions } from './world.js';
