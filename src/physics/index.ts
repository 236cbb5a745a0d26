export { advance } from './advance.js';
export {
  addBall,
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
  hasBall,
  listBalls,
  listBodies,
  stepOf,
  watchContacts,
  type BallShape,
  type BodyShape,
  type ContactWatcher,
} from './inspect.js';
export type { Contact, World } from './layout.js';
export { copyWorld, createWorld, placeWalls, type Side, type WorldOptions } from './world.js';
