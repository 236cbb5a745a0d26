export {
  AXIS_FULL,
  encodeAxis,
  encodePosition,
  encodeSetting,
  isHeld,
  readAxis,
  readDial,
  readEncoder,
  readPosition,
  readSetting,
  type Channel,
  type Inputs,
} from './contract/channels.js';
export {
  TICK_SECONDS,
  TICKS_PER_SECOND,
  type Bot,
  type Emit,
  type Game,
  type Playable,
  type Status,
} from './contract/game.js';
export type { Feel, Reaction } from './contract/feel.js';
export type { Inspection } from './contract/inspection.js';
export type { Option, Options, OptionValues } from './contract/options.js';
export { createRandom, randomBetween, randomInteger, type Random } from './contract/random.js';
export type { Sounds, Tone } from './contract/sounds.js';
export type { Look, Surface } from './contract/surface.js';
export { mount, type Mounted, type MountOptions } from './platform/browser/mount.js';
export { hashState } from './session/hash.js';
export { createSession, type GameEvent, type Session } from './session/session.js';
export type { Result } from './session/recording.js';
export { simulate } from './session/simulate.js';
