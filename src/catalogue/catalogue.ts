// Every game and rule set. A rule set's file is loaded only when it is asked for.
import type { Playable } from '../contract/game.js';
import type { LevelFile, Load, Loaded, LoadRequest } from '../contract/loading.js';
import { CO_OP_SEATS } from '../games/bricks/seats.js';
import { SEATS as PENCIL_SEATS } from '../games/pencil/seats.js';
import { SEATS as TENNIS_SEATS } from '../games/tennis/seats.js';

export interface RuleSetEntry {
  rules: string;
  /** Its file, which exports a `game` and a `setup`, or else a `load` that gives them. */
  module(): Promise<Playable | { load: Load }>;
  title: string;
  tagline: string;
  /** Whether its card comes first, and is larger. */
  isFeatured?: boolean;
  /** Whether its levels change each day, so that each day's results are kept apart. */
  isDaily?: boolean;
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
  /** For a game that plays its players' own levels. */
  levelFiles?(): Promise<{ loadLevelFile(file: LevelFile, rules?: string): Loaded }>;
}

/** Links that open a game for two with one person, who takes the seat `own`, or with both. */
function presetsOf(seats: readonly { option: string }[], own: number): RuleSetEntry['presets'] {
  const withOthers = (other: string): Record<string, string> =>
    Object.fromEntries(seats.map(({ option }, seat) => [option, seat === own ? 'person' : other]));
  return { '1 player': withOthers('medium'), '2 players': withOthers('person') };
}

export const CATALOGUE: readonly GameEntry[] = [
  {
    game: 'bricks',
    ruleSets: [
      {
        rules: 'pibreaker',
        module: () => import('../games/bricks/rule-sets/pibreaker.js'),
        title: 'PiBreaker',
        tagline: 'Ten levels. One life. Mind the spikes.',
        preview: { level: 4 },
      },
      {
        rules: 'classic',
        module: () => import('../games/bricks/rule-sets/classic.js'),
        title: 'Breakout',
        tagline: 'Tough blocks, and spin to beat them.',
        preview: { level: 4 },
      },
      {
        rules: 'campaign',
        module: () => import('../games/bricks/rule-sets/campaign.js'),
        title: 'Campaign',
        tagline: 'Sixty levels in six worlds. Three stars in each.',
        preview: { level: 5 },
        isFeatured: true,
      },
      {
        rules: 'co-op',
        module: () => import('../games/bricks/rule-sets/co-op.js'),
        title: 'Co-op',
        tagline: 'Two paddles, no ceiling, shared lives.',
        preview: { level: 32 },
        presets: presetsOf(CO_OP_SEATS, 0),
      },
      {
        rules: 'daily',
        module: () => import('../games/bricks/rule-sets/daily.js'),
        title: 'Daily Level',
        tagline: 'A new one each day, the same for everyone.',
        isDaily: true,
      },
      {
        rules: 'lbreakout',
        module: () => import('../games/bricks/rule-sets/lbreakout.js'),
        title: 'LBreakout',
        tagline: 'Its bricks and bonuses. Bring its level sets.',
        takesSets: true,
      },
    ],
    levelFiles: () => import('../games/bricks/formats/read.js'),
  },
  {
    game: 'tennis',
    tint: '#163149',
    ruleSets: [
      {
        rules: 'ping-solo',
        module: () => import('../games/tennis/rule-sets/ping-solo.js'),
        title: 'Ping Solo',
        tagline: 'It never misses. How long can you last?',
      },
      {
        rules: 'ping-duel',
        module: () => import('../games/tennis/rule-sets/ping-duel.js'),
        title: 'Ping Duel',
        tagline: 'Two small bats and five balls.',
        preview: { options: { skin: 'grass', ball: 'filled' } },
        presets: presetsOf(TENNIS_SEATS, 1),
      },
      {
        rules: 'pronguino',
        module: () => import('../games/tennis/rule-sets/pronguino.js'),
        title: 'Pronguino',
        tagline: 'Table tennis. First to ten.',
        presets: presetsOf(TENNIS_SEATS, 1),
      },
    ],
  },
  {
    game: 'pencil',
    tint: '#43331f',
    ruleSets: [
      {
        rules: 'wars',
        module: () => import('../games/pencil/rule-sets/wars.js'),
        title: 'Pencil Wars',
        tagline: 'Flick your ships through the other fleet.',
        presets: presetsOf(PENCIL_SEATS, 0),
      },
    ],
  },
  {
    game: 'bounce',
    tint: '#45202b',
    ruleSets: [
      {
        rules: 'box',
        module: () => import('../games/bounce/rule-sets/box.js'),
        title: 'Bounce',
        tagline: 'One ball in a box. Or ten thousand.',
        preview: { options: { balls: '20' } },
      },
    ],
  },
  {
    game: 'matrix',
    tint: '#10261f',
    ruleSets: [
      {
        rules: 'random',
        module: () => import('../games/matrix/rule-sets/random.js'),
        title: 'LED Pong',
        tagline: 'Sixty-four lights. Returns go anywhere.',
      },
      {
        rules: 'aimed',
        module: () => import('../games/matrix/rule-sets/aimed.js'),
        title: 'LED Aim',
        tagline: 'The paddle’s ends send it wide.',
      },
      {
        rules: 'wrap',
        module: () => import('../games/matrix/rule-sets/wrap.js'),
        title: 'LED Wrap',
        tagline: 'Wheel off one edge, and on at the other.',
      },
      {
        rules: 'dots',
        module: () => import('../games/matrix/rule-sets/dots.js'),
        title: 'LED Dots',
        tagline: 'Clear the row, and it comes back faster.',
      },
    ],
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

export interface GameRequest extends Pick<LoadRequest, 'readBuiltIn'> {
  /** The name of a rule set. By default, the one that the level file names, or else the first. */
  rules?: string;
  /** The player's own levels, in place of the built-in ones. */
  levelFile?: LevelFile;
  date?: string;
}

export async function loadGame(entry: GameEntry, request: GameRequest): Promise<Loaded> {
  const { levelFile, date = new Date().toISOString().slice(0, 10) } = request;
  const ruleSet = findRuleSet(entry, request.rules ?? entry.ruleSets[0]?.rules ?? '');
  const { rules } = ruleSet;
  if (levelFile) {
    if (!entry.levelFiles) throw new Error('this game has no levels, so it takes no level file');
    return (await entry.levelFiles()).loadLevelFile(levelFile, request.rules && rules);
  }
  const file = await ruleSet.module();
  const { game, setup } = 'load' in file ? await file.load({ ...request, date }) : file;
  return { game, setup, rules, ...(ruleSet.isDaily && { edition: date }) };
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
