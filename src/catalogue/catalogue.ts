// Every game and rule set. A game's code is loaded only when it is asked for.
import type { Playable } from '../contract/game.js';
import type { LoadRequest, TextFile } from '../contract/loading.js';
import type { LevelSet } from '../games/bricks/formats/level-file.js';

export interface RuleSetEntry {
  rules: string;
  title: string;
  tagline: string;
}

export interface GameEntry {
  game: string;
  ruleSets: readonly RuleSetEntry[];
  module(): Promise<{ load(request: LoadRequest): Promise<Playable> }>;
}

const bricksModule = (): Promise<typeof import('../games/bricks/load.js')> =>
  import('../games/bricks/load.js');

export const CATALOGUE: readonly GameEntry[] = [
  {
    game: 'bricks',
    ruleSets: [
      { rules: 'pibreaker', title: 'PiBreaker', tagline: 'Ten levels. One life. Mind the spikes.' },
    ],
    module: bricksModule,
  },
];

export function findGame(name: string): GameEntry {
  const owner = CATALOGUE.find(({ ruleSets }) => ruleSets.some(({ rules }) => rules === name));
  if (owner) throw new Error(`"${name}" is a rule set of the game "${owner.game}"`);
  return findNamed(CATALOGUE, ({ game }) => game, name, 'there is no game');
}

export function findRuleSet({ game, ruleSets }: GameEntry, name: string): RuleSetEntry {
  return findNamed(ruleSets, ({ rules }) => rules, name, `${game} has no rules`);
}

export async function loadGame(entry: GameEntry, request: LoadRequest): Promise<Playable> {
  const rules = request.rules === undefined ? undefined : findRuleSet(entry, request.rules).rules;
  return (await entry.module()).load({ ...request, rules });
}

export async function readLevelFile(file: TextFile): Promise<LevelSet> {
  return (await bricksModule()).readLevelFile(file);
}

function findNamed<Entry>(
  entries: readonly Entry[],
  nameOf: (entry: Entry) => string,
  name: string,
  complaint: string,
): Entry {
  const found = entries.find((entry) => nameOf(entry) === name.toLowerCase());
  if (found) return found;
  throw new Error(`${complaint} "${name}"; choose from ${entries.map(nameOf).join(', ')}`);
}
