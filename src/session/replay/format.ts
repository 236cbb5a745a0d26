// A replay file's body: a line of JSON, and then each channel's changes as small numbers.
import { concatBytes } from '@noble/hashes/utils.js';
import { strFromU8, strToU8 } from 'fflate/browser';
import * as v from 'valibot';
import { wholeBetween } from '../../contract/schemas.js';
import { CHECKPOINT_TICKS, MOST_HOURS, MOST_TICKS, type Track } from '../recording.js';
import { packNumbers, readNumbers, type NumberReader } from '../varints.js';
import { altered, seal, unseal } from './envelope.js';
import { isTooComplex } from './complexity.js';
import type { Replay } from './replay.js';

const NEWLINE = 10;
const MOST_HEADER_MEGABYTES = 4;
/** A header that is all bricks reaches its size in bytes first. */
const MOST_IN_HEADER = { groups: 250_000, items: 750_000 };
const MOST_CHANNELS = 64;

const hash = v.pipe(v.string(), v.regex(/^[\da-f]{16}$/));
const label = v.pipe(v.string(), v.maxLength(100));
const count = wholeBetween(0, Number.MAX_SAFE_INTEGER);
const headerSchema = v.object({
  name: label,
  // JSON leaves out the set-up of a game that needs none.
  setup: v.optional(v.unknown()),
  seed: wholeBetween(0, 0xffff_ffff),
  result: v.object({
    outcome: v.picklist(['won', 'lost', 'unfinished']),
    ticks: count,
    score: v.pipe(v.number(), v.finite()),
    hash,
  }),
  practiceFrom: v.optional(wholeBetween(0, MOST_TICKS)),
  checkpoints: v.array(hash),
  channels: v.pipe(v.array(v.object({ name: label, changes: count })), v.maxLength(MOST_CHANNELS)),
});

export function encodeReplay({
  name,
  setup,
  seed,
  result,
  practiceFrom,
  checkpoints,
  tracks,
}: Replay): Uint8Array<ArrayBuffer> {
  const channels = tracks.map((track) => ({ name: track.name, changes: track.ticks.length }));
  const facts = { name, setup, seed, result, practiceFrom, checkpoints, channels };
  const [issue] = v.safeParse(headerSchema, facts, { abortEarly: true }).issues ?? [];
  if (issue) throw new Error(`a replay cannot hold its ${v.getDotPath(issue)}: ${issue.message}`);
  const json = JSON.stringify(facts);
  const header = strToU8(`${json}\n`);
  checkHeaderSize(header.length);
  checkComplexity(json);
  // Like goes with like, which deflates better than ticks and values in turn.
  return seal(
    concatBytes(
      header,
      ...tracks.flatMap(({ ticks, values }) => [packSteps(ticks), packSteps(values)]),
    ),
  );
}

/** Throws one line that names the cause. The set-up is left for `playableOf` to check. */
export function decodeReplay(file: Uint8Array): Replay {
  const body = unseal(file);
  const at = body.indexOf(NEWLINE) + 1;
  checkHeaderSize(at);
  const { channels, ...header } = readHeader(body.subarray(0, at));
  const { ticks } = header.result;
  if (ticks > MOST_TICKS) throw new Error(`it runs past the limit of ${MOST_HOURS} hours`);
  if (header.checkpoints.length !== Math.floor(ticks / CHECKPOINT_TICKS))
    throw altered('checkpoints are missing');

  const numbers = readNumbers(body.subarray(at));
  const tracks = channels.map(({ name, changes }): Track => {
    const track = {
      name,
      ticks: unpackSteps(numbers, changes),
      values: unpackSteps(numbers, changes),
    };
    const isInOrder = track.ticks.every(
      (tick, index) => tick > (track.ticks[index - 1] ?? -1) && tick < ticks,
    );
    if (!isInOrder) throw altered('inputs are out of order');
    return track;
  });
  if (numbers.bytesLeft !== 0) throw altered('it has bytes to spare');
  return { ...header, setup: header.setup, ticks, tracks };
}

function checkHeaderSize(bytes: number): void {
  if (bytes > MOST_HEADER_MEGABYTES * 1024 * 1024) {
    throw new Error(
      `its rules and levels are over a replay's limit of ${MOST_HEADER_MEGABYTES} MB`,
    );
  }
}

function checkComplexity(json: string): void {
  if (isTooComplex(json, MOST_IN_HEADER))
    throw new Error('its rules and levels are too intricate for a replay');
}

function readHeader(bytes: Uint8Array): v.InferOutput<typeof headerSchema> {
  const json = strFromU8(bytes);
  checkComplexity(json);
  try {
    return v.parse(headerSchema, JSON.parse(json), { abortEarly: true });
  } catch {
    throw altered('its header cannot be read');
  }
}

function unpackSteps(steps: NumberReader, length: number): Int32Array {
  if (length > steps.bytesLeft) throw altered('inputs are missing');
  const numbers = new Int32Array(length);
  try {
    for (let index = 0, value = 0; index < length; index++) {
      numbers[index] = value += steps.next();
      if (numbers[index] !== value) throw new RangeError(`${value} is past 32 bits`);
    }
  } catch {
    throw altered('an input cannot be read');
  }
  return numbers;
}

/** Each number as its step from the one before. */
function packSteps(numbers: ArrayLike<number>): Uint8Array {
  return packNumbers(Array.from(numbers, (number, index) => number - (numbers[index - 1] ?? 0)));
}
