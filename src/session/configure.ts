// Turns option values from anywhere (an address, storage, a command) into a checked set-up.
import type { Playable } from '../contract/game.js';
import {
  initialValues,
  type Option,
  type OptionValue,
  type OptionValues,
} from '../contract/options.js';
import { parseSetup } from '../contract/schemas.js';

export interface Resolved {
  values: OptionValues;
  /** One sentence for each value that was refused. */
  complaints: string[];
}

export function optionsOf({ game, setup }: Playable): readonly Option[] {
  return game.options?.list(setup) ?? [];
}

/** Takes each good value of `asked` over `base`. */
export function resolveOptions(
  options: readonly Option[],
  asked: Readonly<Record<string, unknown>>,
  base = initialValues(options),
): Resolved {
  const values = { ...base };
  const complaints: string[] = [];
  for (const [name, given] of Object.entries(asked)) {
    const option = options.find((candidate) => isSame(candidate.name, name));
    const value = option && readValue(option, given);
    if (!option) {
      const known = options.map((candidate) => candidate.name).join(', ') || 'none';
      complaints.push(`there is no option ${quoted(name)} (this game has ${known})`);
    } else if (value === undefined) {
      complaints.push(`${option.name} must be ${allowed(option)}, not ${quoted(given)}`);
    } else {
      values[option.name] = value;
    }
  }
  return { values, complaints };
}

/** One sentence for each option that was asked for, and that the others leave with no effect. */
export function describeOverridden(
  options: readonly Option[],
  asked: Readonly<Record<string, unknown>>,
  values: OptionValues,
): string[] {
  const wasTaken = (option: Option): boolean =>
    Object.entries(asked).some(
      ([name, given]) => isSame(option.name, name) && readValue(option, given) !== undefined,
    );
  return options.filter(wasTaken).flatMap(({ name, when }) => {
    if (!when || when(values)) return [];
    const cause = options.find((other) =>
      other.values.some((value) => when({ ...values, [other.name]: value })),
    );
    const reason = cause ? `while ${cause.name} is ${values[cause.name]}` : 'with these options';
    return `${name} has no effect ${reason}`;
  });
}

/** For values that were typed into a command, where a bad one is an error. */
export function requireValues(base: Playable, asked: OptionValues): OptionValues {
  const { values, complaints } = resolveOptions(optionsOf(base), asked);
  if (complaints.length > 0) throw new Error(complaints.join('; '));
  return values;
}

export function configure({ game, setup }: Playable, values: OptionValues): Playable {
  if (!game.options) return { game, setup };
  return { game, setup: parseSetup(game.setupSchema, game.options.apply(setup, values)) };
}

/** From level `first` to `last`, or to the end; both are counted from 0. */
export function selectLevels({ game, setup }: Playable, first: number, last?: number): Playable {
  if (!game.levels) throw new Error('this game has no levels');
  const count = game.levels.titles(setup).length;
  if (first >= count) throw new Error(`there is no level ${first + 1}; the last is ${count}`);
  return { game, setup: game.levels.select(setup, first, last ?? count - 1) };
}

function readValue(option: Option, given: unknown): OptionValue | undefined {
  if (typeof given !== 'string' && typeof given !== 'number') return undefined;
  const text = `${given}`.trim();
  const range = rangeOf(option);
  const listed = option.values.find((value) => isSame(`${value}`, text));
  if (listed !== undefined || !range) return listed;
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  return value >= range.least && value <= range.most ? value : undefined;
}

function isSame(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

function rangeOf({ values }: Option): { least: number; most: number } | undefined {
  const [least, most] = [values[0], values.at(-1)];
  return typeof least === 'number' && typeof most === 'number' ? { least, most } : undefined;
}

function allowed(option: Option): string {
  const range = rangeOf(option);
  return range
    ? `a whole number from ${range.least} to ${range.most}`
    : `one of ${option.values.join(', ')}`;
}

function quoted(given: unknown): string {
  if (typeof given !== 'string' && typeof given !== 'number') return 'something else';
  const text = `${given}`;
  return `"${text.length > 24 ? `${text.slice(0, 24)}…` : text}"`;
}
