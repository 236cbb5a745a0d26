import { labelOf, type Option, type OptionValue } from '../contract/options.js';
import type { Choice } from './menu.js';

export function optionItem(
  option: Option,
  value: OptionValue,
  set: (value: OptionValue) => void,
): Choice {
  const { label, values } = option;
  return {
    kind: 'choice',
    label,
    value: labelOf(option, value),
    change(by) {
      const ordered = by > 0 ? values : values.toReversed();
      // A number from an address may lie between two steps.
      const next =
        typeof value === 'number'
          ? ordered.find((step) => (Number(step) - value) * by > 0)
          : ordered[ordered.indexOf(value) + 1];
      set(next ?? ordered[0] ?? value);
    },
  };
}
