import { chooseRules, type Loaded, type LoadRequest } from '../../contract/loading.js';
import { pencil } from './game.js';
import { wars } from './setup.js';

export function load(request: LoadRequest): Loaded {
  const setup = chooseRules([wars], request);
  return { game: pencil, setup, rules: setup.name };
}
