import type { Playable } from '../../contract/game.js';
import { chooseRules, type LoadRequest } from '../../contract/loading.js';
import { matrix } from './game.js';
import { RULE_SETS } from './setup.js';

export function load(request: LoadRequest): Playable {
  return { game: matrix, setup: chooseRules(RULE_SETS, request) };
}
