import { findGame, loadGame } from '../dist/catalogue/catalogue.js';
import type { Playable } from '../dist/contract/game.js';
import { readBuiltIn } from '../dist/platform/node/built-in-levels.js';
import { configure, optionsOf, resolveOptions } from '../dist/session/configure.js';

export async function loadRules(
  game: string,
  rules: string,
  options: Record<string, unknown> = {},
): Promise<Playable> {
  const base = await loadGame(findGame(game), { rules, readBuiltIn });
  const { values, complaints } = resolveOptions(optionsOf(base), options);
  if (complaints.length > 0) throw new Error(complaints.join('; '));
  return configure(base, values);
}
