import { chooseRules, type Loaded, type LoadRequest } from '../../contract/loading.js';
import { matrix } from './game.js';
import { RULE_SETS } from './setup.js';

export function load(request: LoadRequest): Loaded {
  const setup = chooseRules(RULE_SETS, request);
  return { game: matrix, setup, rules: setup.name };
}
