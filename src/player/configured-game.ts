// A game with its options applied, and all that follows from them.
import type { Playable } from '../contract/game.js';
import type { Option, OptionValues } from '../contract/options.js';
import { configure, describeOverridden, optionsOf, resolveOptions } from '../session/configure.js';

export interface ConfiguredGame {
  playable: Playable;
  values: OptionValues;
  /** Those that have any effect, given the others' values. */
  options: readonly Option[];
  /** Names the options that make a result easier or harder, so that unlike results keep apart. */
  ranking: string;
  isAssisted: boolean;
}

/** Checking a large level set is slow, and the same values are configured at most changes of screen. */
const configured = new WeakMap<OptionValues, { base: Playable; playable: Playable }>();

function configureOnce(base: Playable, values: OptionValues): Playable {
  const known = configured.get(values);
  if (known?.base === base) return known.playable;
  const playable = configure(base, values);
  configured.set(values, { base, playable });
  return playable;
}

export function configureGame(
  base: Playable,
  values: OptionValues,
  { isWide = false, isAssisted = false } = {},
): ConfiguredGame {
  const { game, setup } = configureOnce(base, values);
  const playable = { game, setup: (isWide && game.widen?.(setup)) || setup };
  return {
    playable,
    values,
    options: optionsInForce(base, values),
    ranking: rankingOf(base, values, isAssisted),
    isAssisted,
  };
}

function optionsInForce(base: Playable, values: OptionValues): Option[] {
  return optionsOf(base).filter(({ when }) => when?.(values) ?? true);
}

export function rankingOf(base: Playable, values: OptionValues, isAssisted: boolean): string {
  const ranked = optionsInForce(base, values)
    .filter(({ name, initial, isRanked }) => isRanked && values[name] !== initial)
    .map(({ name }) => `${name}=${values[name]}`);
  return [...ranked.sort(), ...(isAssisted ? ['assisted'] : [])].join('&') || 'usual';
}

/** What is asked for now wins over what was saved. A bad value gets a notice, and is left out. */
export function chooseValues(
  base: Playable,
  saved: Readonly<Record<string, unknown>>,
  asked: Readonly<Record<string, unknown>>,
): { values: OptionValues; notices: string[] } {
  const options = optionsOf(base);
  // A saved name that this version does not know is another version's, and no fault.
  const known = Object.entries(saved).filter(([key]) => options.some(({ name }) => name === key));
  const fromSaved = resolveOptions(options, Object.fromEntries(known));
  const { values, complaints } = resolveOptions(options, asked, fromSaved.values);
  const notices = [
    ...fromSaved.complaints.map((complaint) => `A saved option was left out: ${complaint}.`),
    ...complaints.map((complaint) => `An option was left out: ${complaint}.`),
    ...describeOverridden(options, asked, values).map((text) => `The option ${text}.`),
  ];
  return { values, notices };
}
