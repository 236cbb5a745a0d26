import * as v from 'valibot';
import { choice, wholeNumbers, type Option, type Options } from '../../contract/options.js';
import { revised, revision, wholeBetween } from '../../contract/schemas.js';

export const FIELD = { width: 400, height: 400 };

/** The live controls: their ranges, the steps of their sliders, and where they start. */
export const SETTINGS = {
  balls: {
    label: 'Balls',
    initial: 1,
    values: [1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000],
  },
  pace: { label: 'Pace, %', initial: 100, values: [5, 10, 25, 50, 75, 100, 150, 200, 400] },
  vx: { label: 'Speed across', initial: 100, values: wholeNumbers(0, 1000, 20) },
  vy: { label: 'Speed down', initial: 200, values: wholeNumbers(0, 1000, 20) },
  width: { label: 'Box width', initial: 320, values: wholeNumbers(20, 390, 10) },
  height: { label: 'Box height', initial: 320, values: wholeNumbers(20, 390, 10) },
};

export type SettingName = keyof typeof SETTINGS;
export type Settings = Record<SettingName, number>;

// `Object.keys` forgets which keys they are.
export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export function rangeOf(name: SettingName): [number, number] {
  return [Math.min(...SETTINGS[name].values), Math.max(...SETTINGS[name].values)];
}

const inRange = (name: SettingName): v.GenericSchema<number> => wholeBetween(...rangeOf(name));

const REVISION = 1;

export const setupSchema = revised(
  REVISION,
  v.strictObject({
    revision,
    shape: v.picklist(['ring', 'square']),
    balls: inRange('balls'),
    pace: inRange('pace'),
    vx: inRange('vx'),
    vy: inRange('vy'),
    width: inRange('width'),
    height: inRange('height'),
  }),
);

export type Setup = v.InferOutput<typeof setupSchema>;

export const OPTIONS: readonly Option[] = [
  { ...choice('shape', 'Ball', 'rules', { ring: 'Ring', square: 'Square' }), isMain: true },
  ...SETTING_NAMES.map((name): Option => ({ name, affects: 'live', ...SETTINGS[name] })),
];

export const options: Options<Setup> = {
  list: () => OPTIONS,
  apply: (setup, values) => ({ ...setup, ...values }),
};
