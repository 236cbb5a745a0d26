// Someone's own game, as an entry like the built-in ones.
import * as v from 'valibot';
import type { Game, Playable } from '../contract/game.js';
import { parseSetup } from '../contract/schemas.js';
import { findGame, type GameEntry } from './catalogue.js';
import { checkGame } from '../diagnostics/checked-game.js';
import { watchForMistakes, type Warn } from '../diagnostics/mistakes.js';

const moduleSchema = v.looseObject({
  game: v.custom<Game>((game) => typeof game === 'object' && game !== null),
  setup: v.optional(v.unknown()),
  title: v.optional(v.string()),
  tagline: v.optional(v.string(), 'Your own game.'),
});

const OWN = 'own';

function isGameFile(name: string): boolean {
  return /\.[cm]?[jt]s$/i.test(name);
}

/** `GAME/RULES` in its two parts. A file's name is left whole. */
export function splitGameName(asked: string): { name: string; rules: string | undefined } {
  const [, name = asked, rules] = (!isGameFile(asked) && /^([^/]*)\/(.*)$/s.exec(asked)) || [];
  return { name, rules };
}

/** Someone's own game goes by its title, as it does on a page. */
export function replayNameOf({ game, ruleSets }: GameEntry, rules: string): string {
  return (game === OWN && ruleSets[0]?.title) || `${game}/${rules}`;
}

/** `name` is a game's, or a file's that `importFile` can load. */
export async function findAnyGame(
  name: string,
  importFile: (file: string) => Promise<unknown>,
  warn: Warn,
): Promise<GameEntry> {
  if (!isGameFile(name)) return findGame(name);
  const parsed = v.safeParse(moduleSchema, await importFile(name));
  if (!parsed.success) throw new Error(`${name}: it must export a "game", and any title as text`);
  const stem = name.replace(/^.*[\\/]|\.\w+$/g, '');
  const { setup, title = stem, tagline } = parsed.output;
  const game = watchForMistakes(checkGame(parsed.output.game, name), name, warn);
  // Many a project's file is game.js, so it is the title that keeps their scores apart.
  const rules = title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 40);
  const module = (): Promise<Playable> =>
    Promise.resolve({ game, setup: parseSetup(game.setupSchema, setup) });
  return { game: OWN, ruleSets: [{ rules, title, tagline, module }] };
}
