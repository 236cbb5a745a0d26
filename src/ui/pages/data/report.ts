// Says what a restore took, and what it did not.
import type { Outcome, Restored } from '../../../saves/backup.js';

/** By the first part of a key. */
const NAMES = new Map(
  Object.entries({
    scores: ['best', 'top'],
    stars: ['progress'],
    'saved games': ['underway'],
    replays: ['replay', 'last'],
    'level sets': ['set'],
    settings: ['options', 'keys', 'preferences', 'settings', 'initials'],
    'your picture': ['picture'],
  }).flatMap(([name, kinds]) => kinds.map((kind) => [kind, name])),
);

const REFUSALS = [
  ['damaged', 'Not taken, as it cannot be read'],
  ['newer', 'Not taken, as it needs a newer Carom'],
  ['unavailable', 'Not taken, as storage is blocked or full'],
] as const;

export function reportOn(fileName: string, { outcomes, copies }: Restored): string[] {
  const namesOf = (wanted: Outcome): string[] =>
    outcomes
      .filter(([, outcome]) => outcome === wanted)
      .map(([key]) => NAMES.get(key.split('/')[0] ?? '') ?? 'other data');
  const line = (start: string, names: readonly string[]): string[] =>
    names.length > 0 ? [`${start}: ${[...new Set(names)].join(', ')}.`] : [];

  const taken = namesOf('taken');
  const refusals = REFUSALS.flatMap(([outcome, start]) => line(start, counted(namesOf(outcome))));
  const restored = `Restored ${refusals.length > 0 ? 'part of ' : ''}${fileName}.`;
  return [
    taken.length > 0 ? restored : `Nothing was taken from ${fileName}.`,
    ...line('Taken', taken),
    ...line(
      'Left as you have them here',
      namesOf('kept').filter((name) => !taken.includes(name)),
    ),
    ...(copies.size > 0
      ? ['Where a level set differs, you have both. The other’s title ends in “(from a backup)”.']
      : []),
    ...refusals,
  ];
}

function counted(names: readonly string[]): string[] {
  return [...new Set(names)].map((name) => {
    const count = names.filter((each) => each === name).length;
    return `${name} (${count} record${count === 1 ? '' : 's'})`;
  });
}
