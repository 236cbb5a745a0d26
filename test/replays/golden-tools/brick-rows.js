// The rows of the brick game: its two tables, and the ways in which a level ends.

const CATCHES = ['catch', 'curse', 'hurt'];

/** Each difficulty has its own copy of the tables. */
const suffixOf = ({ difficulty }) => (difficulty ? ` on ${difficulty}` : '');

const isWithheld = (rules, powerUp) => rules.drops.withholdsBad && rules.powerUps[powerUp].isBad;

function tableRows(rules) {
  const bricks = Object.entries(rules.bricks).flatMap(([id, { armour }]) => [
    ...(armour < 2 ? [`brick ${id} broken`] : []),
    ...(armour > 0 ? [`brick ${id} withstands`] : []),
  ]);
  const powerUps = Object.keys(rules.powerUps).map((id) =>
    isWithheld(rules, id) ? `power-up ${id} withheld` : `power-up ${id} acts`,
  );
  return [...bricks, ...powerUps];
}

/** Two power-ups that give the same power, in each order. */
function pairRows({ powerUps }) {
  const guns = Object.keys(powerUps).filter((id) => powerUps[id].power?.kind === 'gun');
  return guns.flatMap((one) =>
    guns.flatMap((other) => (one === other ? [] : `${one} then ${other}`)),
  );
}

function wanted({ rules }, options) {
  const difficulties = options.wanted.flatMap((row) => /difficulty=(.*)/.exec(row)?.[1] ?? []);
  const tables = difficulties.flatMap((difficulty) =>
    tableRows(options.setupWith({ difficulty }).rules).map((row) => row + suffixOf({ difficulty })),
  );
  const courses = {
    starred: ['score carried in', '1 stars', '2 stars', '3 stars'],
    open: ['score carried in', 'skip for free', 'skip for a fine', 'brick removed for a fine'],
  };
  return [
    ...(tables.length > 0 ? tables : tableRows(rules)),
    ...pairRows(rules),
    ...(courses[rules.course?.kind] ?? []),
    ...(rules.lives > 1 ? ['life lost'] : []),
    ...(rules.idleReturn ? ['idle ball recalled'] : []),
    'next level',
    'won',
    'lost',
  ];
}

function nearestBrick(bricks, { x, y }) {
  const gapTo = (box) =>
    Math.hypot(
      Math.max(box.x - x, 0, x - box.x - box.width),
      Math.max(box.y - y, 0, y - box.y - box.height),
    );
  return bricks.filter(Boolean).sort((one, other) => gapTo(one) - gapTo(other))[0];
}

/** The same set-up, in which this power-up falls and lasts as before, but does nothing. */
function without(setup, id) {
  const { lasts, again, cancels, isBad, resistsMagnets } = setup.rules.powerUps[id];
  const idle = { onCatch: [], modifiers: {}, lasts, again, cancels, isBad, resistsMagnets };
  return { ...setup, rules: { ...setup.rules, powerUps: { ...setup.rules.powerUps, [id]: idle } } };
}

function watch({ setup, values, reach, differsWith }) {
  const { rules } = setup;
  const suffix = suffixOf(values);
  let before = { drops: [], score: 0, picked: undefined };

  function noteCatch({ x, y }) {
    const { powerUp } = before.drops.find((drop) => drop.x === x && drop.y === y);
    // Darkness changes only the picture.
    const isSeenOnly = rules.powerUps[powerUp].power?.kind === 'dark';
    const acts = () => isSeenOnly || differsWith({ setup: without(setup, powerUp) });
    reach(`power-up ${powerUp} acts${suffix}`, acts);
  }

  function noteEvent(state, event) {
    const { kind, subject } = event;
    if (CATCHES.includes(kind)) noteCatch(event);
    if (kind === 'armour')
      reach(`brick ${nearestBrick(state.bricks, event)?.brick} withstands${suffix}`);
    if (kind === 'life-lost') reach('life lost');
    if (kind === 'recall') reach('idle ball recalled');
    if (kind === 'level-cleared') reach('next level');
    if (kind === 'shot') {
      const guns = state.effects.filter(
        ({ powerUp }) => rules.powerUps[powerUp].power?.kind === 'gun',
      );
      reach(guns.map(({ powerUp }) => powerUp).join(' then '));
    }
    if (kind !== 'break') return;
    reach(`brick ${subject.brick} broken${suffix}`);
    if (subject.drop && isWithheld(rules, subject.drop))
      reach(`power-up ${subject.drop} withheld${suffix}`);
    if (before.picked !== undefined && state.score < before.score)
      reach('brick removed for a fine');
  }

  if (setup.carried?.score > 0) reach('score carried in');
  return (state, events) => {
    for (const event of events) noteEvent(state, event);
    if (state.exit === 'warped') reach('skip for free');
    if (state.exit === 'skipped' && state.score < before.score) reach('skip for a fine');
    before = { drops: [...state.drops], score: state.score, picked: state.picked };
  };
}

export const bricks = { wanted, watch };
