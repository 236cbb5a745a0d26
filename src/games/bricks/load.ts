import type { LevelFile, Loaded, LoadRequest } from '../../contract/loading.js';
import { parseLevelFile } from './formats/level-file.js';
import { SPACED } from './formats/notation.js';
import { createBricks, setupOf } from './game.js';
import type { Kit } from './kits/kit.js';
import type { Rules } from './rules.js';
import type { Level } from './setup.js';

export async function load(request: LoadRequest): Promise<Loaded> {
  const { rules: name = 'pibreaker', levelFile, date } = request;
  if (levelFile) return loadFile(levelFile, request.rules);
  const { kit } = await fetchKit(name);
  const named = (wanted: string): Rules =>
    kit.ruleSets.find((rules) => rules.name === wanted) ?? kit.ruleSets[0];
  const loaded = (levels: Level[]): Loaded => ({
    game: createBricks(kit.themes),
    setup: setupOf(named(name), levels),
    rules: name,
  });
  if (name === 'daily')
    return { ...loaded([(await import('./daily.js')).dailyLevel(date)]), edition: date };
  // Two players take on the campaign's levels.
  const owner = name === 'co-op' ? 'campaign' : name;
  const file = { name: `${owner}.txt`, text: await request.readBuiltIn(`${owner}.txt`) };
  return loaded(parseLevelFile(file, [named(owner)], SPACED).levels);
}

function fetchKit(rules: string): Promise<{ kit: Kit }> {
  if (rules === 'pibreaker' || rules === 'classic') return import('./kits/originals.js');
  return rules === 'lbreakout' ? import('./kits/lbreakout.js') : import('./kits/courses.js');
}

async function loadFile(file: LevelFile, asked: string | undefined): Promise<Loaded> {
  const [{ readLevelFile }, { loadSet, RULE_SETS }] = await Promise.all([
    import('./formats/read.js'),
    import('./kits/all.js'),
  ]);
  return loadSet(
    readLevelFile(
      file,
      RULE_SETS.find(({ name }) => name === asked),
    ),
  );
}
