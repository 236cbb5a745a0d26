// The library. docs/library.md describes it, and docs/tutorial.md makes a game with it.
export { bounceOff, withLeastRise, withLeastRun } from './contract/bounces.js';
export {
  AXIS_FULL,
  encodeAxis,
  encodeChoice,
  encodePosition,
  encodeSetting,
  isHeld,
  readAxis,
  readChoice,
  readDial,
  readEncoder,
  readPosition,
  readSetting,
  type Channel,
  type Inputs,
  type Zone,
} from './contract/channels.js';
export {
  drawStill,
  fillBox,
  fillCircle,
  strokeLines,
  writeText,
  type TextStyle,
} from './contract/drawing.js';
export type { AnyEvent, Feel, Reaction } from './contract/feel.js';
export {
  TICK_SECONDS,
  TICKS_PER_SECOND,
  type Bot,
  type Emit,
  type Game,
  type Levels,
  type Offer,
  type Playable,
  type Seat,
  type Size,
  type Status,
} from './contract/game.js';
export type { Inspection } from './contract/inspection.js';
export {
  choice,
  toggle,
  wholeNumbers,
  type Option,
  type Options,
  type OptionValue,
  type OptionValues,
} from './contract/options.js';
export { createRandom, randomBetween, randomInteger, type Random } from './contract/random.js';
export { tune, type Sounds, type Tone } from './contract/sounds.js';
export type { Look, Surface } from './contract/surface.js';
export { clamp, lerp, speedOf, withSpeed, type Velocity } from './contract/vectors.js';
export { createSession, findDifference, simulate } from './diagnostics/watched.js';
export { mount, type Mounted, type MountOptions } from './ui/mount.js';
export { hashState } from './session/hash.js';
export { createHistory, type Cursor, type History } from './session/history.js';
export { createRecorder, type Recorder, type Recording, type Result } from './session/recording.js';
export { decodeReplay, encodeReplay } from './session/replay/format.js';
export { playableOf, replayOf, type Replay } from './session/replay/replay.js';
export type { GameEvent, Session } from './session/session.js';
export type { Difference } from './session/replay/verifier.js';
