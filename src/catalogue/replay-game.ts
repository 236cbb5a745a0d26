import { CATALOGUE, type GameEntry } from './catalogue.js';

/** A replay from the arcade is named `GAME/RULES`. */
export function findReplayGame(name: string, hint = ''): { entry: GameEntry; rules: string } {
  for (const entry of CATALOGUE) {
    const ruleSet = entry.ruleSets.find(({ rules }) => `${entry.game}/${rules}` === name);
    if (ruleSet) return { entry, rules: ruleSet.rules };
  }
  throw new Error(`it is a replay of "${name}", a game that this Carom does not have${hint}`);
}
