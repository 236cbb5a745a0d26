// A replay holds a set-up, and not the options that made it. These work the options out again, from
// the parts of the set-up that each one changes.

/** Each plain value of a set-up, by its path. Options never change levels. */
function leavesOf(value, path = '', leaves = new Map()) {
  if (typeof value !== 'object' || value === null) return leaves.set(path, value);
  for (const [key, part] of Object.entries(value))
    if (key !== 'levels') leavesOf(part, `${path}/${key}`, leaves);
  return leaves;
}

function pathsThatDiffer([first, ...others]) {
  const paths = new Set([first, ...others].flatMap((leaves) => [...leaves.keys()]));
  return [...paths].filter((path) => others.some((each) => each.get(path) !== first.get(path)));
}

const isNumeric = ({ initial }) => typeof initial === 'number';

/** A number is tried as it comes, and changed. A choice is tried at every value. */
function rowOf(option, value) {
  const isChanged = isNumeric(option) && value !== option.initial;
  return isChanged ? `option ${option.name} changed` : `option ${option.name}=${value}`;
}

export function studyOptions(carom, base) {
  const all = carom.optionsOf(base);
  const options = all.filter(({ affects }) => affects !== 'look');
  const initial = carom.initialValues(all);
  const setupWith = (values) => base.game.options?.apply(base.setup, { ...initial, ...values });
  const changes = options.flatMap(({ name, values }) => values.map((value) => ({ [name]: value })));

  const studies = options.map((option) => {
    // Some options do nothing until another is set.
    const context = [{}, ...changes].find((each) => option.when?.({ ...initial, ...each }) ?? true);
    const values = [...new Set([option.initial, ...option.values])];
    const setups = values.map((value) => leavesOf(setupWith({ ...context, [option.name]: value })));
    return { option, values, setups, paths: pathsThatDiffer(setups) };
  });

  /** The nearest value, so that tuning a difficulty does not orphan its goldens. */
  function valueIn(leaves, { values, setups, paths }) {
    const matches = setups.map((each) => paths.filter((at) => each.get(at) === leaves.get(at)));
    const most = Math.max(...matches.map(({ length }) => length));
    return most === 0 ? undefined : values[matches.findIndex(({ length }) => length === most)];
  }

  function isWidened(leaves, values) {
    const plain = setupWith(values) ?? base.setup;
    const wide = leavesOf(base.game.widen(plain));
    return pathsThatDiffer([leavesOf(plain), wide]).every((at) => wide.get(at) === leaves.get(at));
  }

  return {
    /** A set-up for each value of each option. */
    setups: [base.setup, ...changes.map(setupWith)],
    setupWith,
    wanted: [
      ...options.flatMap((option) => option.values.map((value) => rowOf(option, value))),
      ...(base.game.widen ? ['wider paddle'] : []),
    ],
    read(setup) {
      const leaves = leavesOf(setup);
      const found = studies
        .map((study) => [study.option, valueIn(leaves, study)])
        .filter(([, value]) => value !== undefined);
      const values = Object.fromEntries(found.map(([{ name }, value]) => [name, value]));
      const rows = found.map(([option, value]) => rowOf(option, value));
      if (base.game.widen && isWidened(leaves, values)) rows.push('wider paddle');
      return { values, rows };
    },
  };
}
