// A game's options, as data: menus show them, addresses and storage hold them.

export type OptionValue = string | number;
export type OptionValues = Readonly<Record<string, OptionValue>>;

export interface Option {
  name: string;
  label: string;
  /**
   * `rules` are part of the set-up, and take a new game. `look` is for drawing and sound alone.
   * `live` is part of the set-up, and can also be changed in play through a setting channel.
   */
  affects: 'rules' | 'look' | 'live';
  initial: OptionValue;
  /** What a menu steps through. If they are numbers, any whole number between them will do too. */
  values: readonly OptionValue[];
  /** Words for the values that are not shown as they are. */
  labels?: Readonly<Record<OptionValue, string>>;
  /** Whether it stands on the start screen. */
  isMain?: boolean;
  /** Whether it makes the game's feat easier or harder, so that each value keeps its own best. */
  isRanked?: boolean;
  /** The value that shows the player's own picture, which the menu then offers to choose. */
  pictureValue?: OptionValue;
  /** Hides it while other options leave it with no effect. */
  when?: (values: OptionValues) => boolean;
}

export interface Options<Setup> {
  list(setup: Setup): readonly Option[];
  /** The set-up with these values, one for each option. It is then checked against the schema. */
  apply(setup: Setup, values: OptionValues): unknown;
}

export function wholeNumbers(from: number, to: number, step = 1): number[] {
  return Array.from(
    { length: Math.floor((to - from) / step) + 1 },
    (_, index) => from + index * step,
  );
}

export function toggle(name: string, label: string): Option {
  return {
    name,
    label,
    affects: 'rules',
    initial: 'off',
    values: ['off', 'on'],
    labels: { off: 'Off', on: 'On' },
  };
}

/** An option whose values are the keys of `labels`; the first is the initial one. */
export function choice(
  name: string,
  label: string,
  affects: Option['affects'],
  labels: Record<string, string>,
): Option {
  const values = Object.keys(labels);
  return { name, label, affects, initial: values[0] ?? '', values, labels };
}

export function labelOf({ labels }: Option, value: OptionValue): string {
  return (
    labels?.[value] ?? (typeof value === 'number' ? `${value}`.replace(/\B(?=\d{3}$)/, ',') : value)
  );
}

export function initialValues(options: readonly Option[]): OptionValues {
  return Object.fromEntries(options.map(({ name, initial }) => [name, initial]));
}
