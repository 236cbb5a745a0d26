// Every game and rule set. A game's code is loaded only when it is asked for.
import type { Loaded, LoadRequest } from '../contract/loading.js';

export interface RuleSetEntry {
  rules: string;
  title: string;
  tagline: string;
  /** Whether its card comes first, and is larger. */
  isFeatured?: boolean;
  /** Whether it is mostly played with level sets that the player brings. */
  takesSets?: boolean;
  /** What its card shows off: option values, and a level counted from 1. */
  preview?: { options?: Readonly<Record<string, string>>; level?: number };
  /** Option values to offer as links, by label. */
  presets?: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

export interface GameEntry {
  game: string;
  /** The glow behind its cards, if not the usual violet. */
  tint?: string;
  ruleSets: readonly RuleSetEntry[];
  module(): Promise<{ load(request: LoadRequest): Loaded | Promise<Loaded> }>;
}

/** Links that open a game for two with one person, or both. */
const players = (computerSeat: string, personSeat: string): RuleSetEntry['presets'] => ({
  '1 player': { [computerSeat]: 'medium', [personSeat]: 'person' },
  '2 players': { [computerSeat]: 'person', [personSeat]: 'person' },
});

export const CATALOGUE: readonly GameEntry[] = [
  {
    game: 'bricks',
    ruleSets: [
      {
        rules: 'pibreaker',
        title: 'PiBreaker',
        tagline: 'Ten levels. One life. Mind the spikes.',
        preview: { level: 4 },
      },
      {
        rules: 'classic',
        title: 'Breakout',
        tagline: 'Tough blocks, and spin to beat them.',
        preview: { level: 4 },
      },
      {
        rules: 'campaign',
        title: 'Campaign',
        tagline: 'Sixty levels in six worlds. Three stars in each.',
        preview: { level: 5 },
        isFeatured: true,
      },
      {
        rules: 'co-op',
        title: 'Co-op',
        tagline: 'Two paddles, no ceiling, shared lives.',
        preview: { level: 32 },
        presets: players('top', 'bottom'),
      },
      {
        rules: 'daily',
        title: 'Daily Level',
        tagline: 'A new one each day, the same for everyone.',
      },
      {
        rules: 'lbreakout',
        title: 'LBreakout',
        tagline: 'Its bricks and bonuses. Bring its level sets.',
        takesSets: true,
      },
    ],
    module: () => import('../games/bricks/load.js'),
  },
  {
    game: 'tennis',
    tint: '#163149',
    ruleSets: [
      {
        rules: 'ping-solo',
        title: 'Ping Solo',
        tagline: 'It never misses. How long can you last?',
      },
      {
        rules: 'ping-duel',
        title: 'Ping Duel',
        tagline: 'Two small bats and five balls.',
        preview: { options: { skin: 'grass', ball: 'filled' } },
        presets: players('left', 'right'),
      },
      {
        rules: 'pronguino',
        title: 'Pronguino',
        tagline: 'Table tennis. First to ten.',
        presets: players('left', 'right'),
      },
    ],
    module: () => import('../games/tennis/load.js'),
  },
  {
    game: 'pencil',
    tint: '#43331f',
    ruleSets: [
      {
        rules: 'wars',
        title: 'Pencil Wars',
        tagline: 'Flick your ships through the other fleet.',
        presets: players('red', 'blue'),
      },
    ],
    module: () => import('../games/pencil/load.js'),
  },
  {
    game: 'bounce',
    tint: '#45202b',
    ruleSets: [
      {
        rules: 'box',
        title: 'Bounce',
        tagline: 'One ball in a box. Or ten thousand.',
        preview: { options: { balls: '20' } },
      },
    ],
    module: () => import('../games/bounce/load.js'),
  },
  {
    game: 'matrix',
    tint: '#10261f',
    ruleSets: [
      {
        rules: 'random',
        title: 'LED Pong',
        tagline: 'Sixty-four lights. Returns go anywhere.',
      },
      { rules: 'aimed', title: 'LED Aim', tagline: 'The paddle’s ends send it wide.' },
      {
        rules: 'wrap',
        title: 'LED Wrap',
        tagline: 'Wheel off one edge, and on at the other.',
      },
      { rules: 'dots', title: 'LED Dots', tagline: 'Clear the row, and it comes back faster.' },
    ],
    module: () => import('../games/matrix/load.js'),
  },
];

/** Such a game can be played online too. */
export function isForTwo({ presets }: RuleSetEntry): boolean {
  return presets !== undefined;
}

export function findGame(name: string): GameEntry {
  // A game may share its name with a rule set.
  const owner =
    CATALOGUE.find(({ game }) => game === name) ??
    CATALOGUE.find(({ ruleSets }) => ruleSets.some(({ rules }) => rules === name));
  if (owner && owner.game !== name)
    throw new Error(`"${name}" is a rule set of the game "${owner.game}"`);
  return findNamed(CATALOGUE, ({ game }) => game, name, 'there is no game');
}

export function findRuleSet({ game, ruleSets }: GameEntry, name: string): RuleSetEntry {
  return findNamed(ruleSets, ({ rules }) => rules, name, `${game} has no rules`);
}

export async function loadGame(
  entry: GameEntry,
  request: Omit<LoadRequest, 'date'> & { date?: string },
): Promise<Loaded> {
  const rules = request.rules === undefined ? undefined : findRuleSet(entry, request.rules).rules;
  return (await entry.module()).load({
    date: new Date().toISOString().slice(0, 10),
    ...request,
    rules,
  });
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
