import * as v from 'valibot';
import { choice, type Options } from '../../contract/options.js';
import { between, revised, revision, wholeBetween } from '../../contract/schemas.js';

const REVISION = 1;

export const setupSchema = revised(
  REVISION,
  v.strictObject({
    revision,
    name: v.string(),
    /** A return goes any of the three ways up at random, or is aimed by the cell that it meets. */
    return: v.picklist(['random', 'aimed']),
    /** A knob sets the paddle's place; an encoder steps it, round and round the edges. */
    control: v.picklist(['knob', 'encoder']),
    /** With a row of dots on top, they are the score, and not the returns. */
    dots: v.optional(v.strictObject({ speedUp: between(1, 2), mostSpeed: between(1, 60) })),
    /** Cells a second. */
    speed: between(1, 60),
    lives: wholeBetween(1, 9),
  }),
);

export type Setup = v.InferOutput<typeof setupSchema>;

const SPEEDS = { gentle: 6.25, original: 12.5 };

/** What each rule set starts from. */
export const USUAL = { return: 'random', control: 'knob', speed: SPEEDS.gentle, lives: 3 } as const;

export const options: Options<Setup> = {
  list: () => [
    {
      ...choice('speed', 'Speed', 'rules', { gentle: 'Gentle', original: 'Original' }),
      isMain: true,
      isRanked: true,
    },
  ],
  apply: (setup, values) => ({
    ...setup,
    speed: values.speed === 'original' ? SPEEDS.original : SPEEDS.gentle,
  }),
};
