// The catalogue's games, loaded and with their saves open, for a launcher.
import type { Loaded, LevelFile } from '../contract/loading.js';
import { chooseValues } from '../player/configured-game.js';
import type { MenuEntry } from '../player/launcher.js';
import type { PlayerHost } from '../player/mode.js';
import { createLocalPlayer } from '../player/local/local-mode.js';
import { newSeed } from '../player/seeds.js';
import { openGameSaves, type GameSaves } from '../saves/game-saves.js';
import { TROUBLE_MESSAGES } from '../saves/record.js';
import type { Store } from '../saves/store.js';
import { requireValues } from '../session/configure.js';
import { hashBytes } from '../session/hash.js';
import { CATALOGUE, findRuleSet, loadGame, type GameEntry, type GameRequest } from './catalogue.js';
import { findAnyGame, splitGameName } from './own-game.js';

export interface MenuEntryRequest extends Pick<GameRequest, 'readBuiltIn' | 'levelFile'> {
  /** The one to start in: `GAME`, `GAME/RULES` or a file. It gets the levels and the options. */
  game?: string;
  options: Readonly<Record<string, string>>;
  importFile: (file: string) => Promise<unknown>;
  store: Store;
  playSound: PlayerHost['playSound'];
  notify: (notice: string) => void;
}

export interface MenuEntries {
  all: MenuEntry[];
  first: MenuEntry | undefined;
  readonly isMuted: boolean;
  saveMuted(isMuted: boolean): void;
}

interface Heading {
  name: string;
  edition: string | undefined;
  title: string;
  tagline: string;
}

export async function loadMenuEntries(request: MenuEntryRequest): Promise<MenuEntries> {
  const { readBuiltIn, levelFile, store, playSound, notify } = request;
  const asked = await loadAsked(request);
  const allSaves: GameSaves[] = [];

  async function openEntry(entry: GameEntry, base: Loaded, heading: Heading): Promise<MenuEntry> {
    const saves = openGameSaves(
      store,
      heading.name,
      (trouble) => notify(TROUBLE_MESSAGES[trouble]),
      heading.edition,
    );
    allSaves.push(saves);
    await saves.refresh();
    // Someone who has never chosen seats is taken to be alone.
    const [alone] = Object.values(findRuleSet(entry, base.rules).presets ?? {});
    const typed = heading.name === asked?.heading.name ? { ...request.options } : {};
    return {
      ...heading,
      hasLights: base.game.lights !== undefined,
      open(hooks) {
        const { values, notices } = chooseValues(base, { ...alone, ...saves.options }, typed);
        notices.forEach(notify);
        const onOption = (name: string): void => void delete typed[name];
        const host = { ...heading, ...hooks, saves, playSound, newSeed, onOption };
        return createLocalPlayer(base, values, { ...host, demonstrates: true });
      },
    };
  }

  const builtIn = CATALOGUE.flatMap((entry) =>
    entry.ruleSets.map(async ({ rules }) => {
      const base = await loadGame(entry, { rules, readBuiltIn });
      return openEntry(entry, base, headingOf(entry, base));
    }),
  );
  const own =
    asked && (levelFile || !CATALOGUE.includes(asked.entry))
      ? [openEntry(asked.entry, asked.base, asked.heading)]
      : [];
  const all = await Promise.all([...own, ...builtIn]);
  return {
    all,
    first: all.find(({ name }) => name === asked?.heading.name),
    get isMuted() {
      return allSaves.some(({ isMuted }) => isMuted);
    },
    saveMuted: (isMuted) => allSaves.forEach((saves) => void saves.saveMuted(isMuted)),
  };
}

async function loadAsked({
  game,
  levelFile,
  readBuiltIn,
  options,
  importFile,
  notify,
}: MenuEntryRequest): Promise<{ entry: GameEntry; base: Loaded; heading: Heading } | undefined> {
  if (game === undefined && !levelFile) {
    if (Object.keys(options).length > 0) throw new Error('--option needs a --game');
    return undefined;
  }
  const { name, rules } = splitGameName(game ?? 'bricks');
  const entry = await findAnyGame(name, importFile, notify);
  const base = await loadGame(entry, { rules, levelFile, readBuiltIn });
  requireValues(base, options);
  return { entry, base, heading: headingOf(entry, base, levelFile) };
}

/** A player's own levels keep a best of their own, which follows the file's content. */
function headingOf(entry: GameEntry, base: Loaded, levelFile?: LevelFile): Heading {
  const { title, tagline } = findRuleSet(entry, base.rules);
  const name = `${entry.game}/${base.rules}`;
  if (!levelFile) return { name, edition: base.edition, title, tagline };
  return {
    name,
    edition: hashBytes(levelFile.bytes),
    title: 'Your levels',
    tagline: `${levelFile.name.split(/[\\/]/).at(-1)}, played as ${title}.`,
  };
}
