// Ways to damage a real file, and what counts as a clear refusal of one.
import fc from 'fast-check';
import { expect } from 'vitest';

/** A share of the usual number of runs, for a property whose cases are slow. */
export const runs = (share: number) => ({ numRuns: Math.ceil(share * Number(process.env.RUNS)) });

/** Unlike `fc.nat`, it does not favour the start of a file. */
const place = fc.noBias(fc.nat());

/** Gives the result, or `undefined` after a refusal: one line, and none of the engine's errors. */
export function unlessRefused<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Error) || error.name !== 'Error') throw error;
    expect(error.message).toMatch(/^[^\r\n]{5,1000}$/);
    return undefined;
  }
}

/** One of the originals, with stretches cut, overwritten, repeated, or replaced by `words`. */
export function mutatedBytes(originals: Uint8Array[], words = ['\0']): fc.Arbitrary<Buffer> {
  const edit = fc.record({
    at: place,
    cut: fc.constantFrom(0, 0, 0, 1, 1, 2, 15, 300, Infinity),
    added: fc.oneof(
      fc.uint8Array({ maxLength: 3 }),
      fc.array(fc.constantFrom(...words), { maxLength: 4 }).map((all) => Buffer.from(all.join(''))),
    ),
    times: fc.constantFrom(1, 1, 1, 1, 2, 130),
  });
  return fc
    .tuple(fc.nat(originals.length - 1), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([index, edits]) =>
      edits.reduce((bytes, { at, cut, added, times }) => {
        const start = at % (bytes.length + 1);
        const middle = new Array(times).fill(added);
        return Buffer.concat([bytes.subarray(0, start), ...middle, bytes.subarray(start + cut)]);
      }, Buffer.from(originals[index])),
    );
}

const ODD_VALUES = [
  ...[undefined, null, true, false, '', 'a\nb', 'constructor', '__proto__', 'x'.repeat(2000)],
  ...[0, 1, -1, 2, 0.5, 1e-9, 5e-324, 16, 100, 127, 1000, 1e4, 1e6, 2 ** 31, 1e308, [], {}, [[]]],
];

const jsonEdit = fc.record({
  path: fc.array(place, { minLength: 8, maxLength: 8 }),
  depth: fc.constantFrom(1, 2, 3, 4, 8, 8, 8, 8, 8, 8),
  change: fc.oneof(
    fc.record({ value: fc.constantFrom(...ODD_VALUES) }),
    fc.record({ factor: fc.constantFrom(0, -1, 0.001, 0.1, 0.5, 2, 10, 100) }),
  ),
});

/** Functions that give a copy of any JSON with a value or two replaced, scaled or left out. */
export const jsonMutation = fc.array(jsonEdit, { minLength: 1, maxLength: 2 }).map((edits) => {
  const mutate = (original) =>
    edits.reduce(
      (json, { path, depth, change }) => changed(json, path.slice(0, depth), change),
      original,
    );
  return Object.assign(mutate, { [fc.toStringMethod]: () => fc.stringify(edits) });
});

function changed(json, [step, ...rest]: number[], change) {
  const keys = typeof json === 'object' && json ? Object.keys(json) : [];
  if (step === undefined || keys.length === 0) {
    if ('value' in change) return change.value;
    return typeof json === 'number' ? json * change.factor : json;
  }
  const key = keys[step % keys.length];
  const copy = Array.isArray(json) ? [...json] : { ...json };
  return Object.assign(copy, { [key]: changed(json[key], rest, change) });
}
