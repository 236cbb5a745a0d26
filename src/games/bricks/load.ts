// What a rule set's file is made of: its rules, its theme, its levels and its powers' mechanisms.
import type { Load, LoadRequest } from '../../contract/loading.js';
import type { Theme } from './art/theme.js';
import { parseLevelFile } from './formats/level-file.js';
import { SPACED } from './formats/notation.js';
import { createBricks, setupOf } from './game.js';
import type { Mechanisms } from './mechanism.js';
import type { Rules } from './rules.js';
import type { Level } from './setup.js';

type LevelSource = (request: LoadRequest) => Level[] | Promise<Level[]>;

export function loaderOf(
  rules: Rules,
  theme: Theme,
  levels: LevelSource,
  mechanisms: Mechanisms = new Map(),
): Load {
  return async (request) => ({
    game: createBricks({ [rules.theme]: theme }, mechanisms),
    setup: setupOf(rules, await levels(request)),
  });
}

/** A file of the `levels/` folder, and the rules that it was written for. */
export function builtIn(name: string, rules: Rules): LevelSource {
  return async (request) =>
    parseLevelFile({ name, text: await request.readBuiltIn(name) }, [rules], SPACED).levels;
}
