import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Game } from '../contract/game.js';

const PHASES = ['serving', 'playing', 'ending', 'over'];
const OUTCOMES = [undefined, 'won', 'lost'];
const HASH_BYTES = 8;

/** Sixteen hex digits for what a player can see of a state, and its random generator. */
export function hashState<State>(game: Game<unknown, State>, state: State): string {
  const { phase, outcome, scores, lives = 0, level = 0, turn = 0 } = game.status(state);
  const status = [PHASES.indexOf(phase), OUTCOMES.indexOf(outcome), lives, level, turn, ...scores];
  const numbers = status.concat(game.fingerprint(state));
  const bytes = new DataView(new ArrayBuffer(8 * numbers.length));
  // Adding 0 turns −0 into 0.
  numbers.forEach((value, index) => bytes.setFloat64(8 * index, value + 0, true));
  return hashBytes(new Uint8Array(bytes.buffer));
}

export function hashBytes(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes).subarray(0, HASH_BYTES));
}
