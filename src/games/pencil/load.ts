import type { Playable } from '../../contract/game.js';
import { chooseRules, type LoadRequest } from '../../contract/loading.js';
import { pencil } from './game.js';
import { wars } from './setup.js';

export function load(request: LoadRequest): Playable {
  return { game: pencil, setup: chooseRules([wars], request) };
}
