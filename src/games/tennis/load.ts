import { chooseRules, type Loaded, type LoadRequest } from '../../contract/loading.js';
import { tennis } from './game.js';
import { pingDuel, pingSolo } from './rules/ping.js';
import { pronguino } from './rules/pronguino.js';
import type { Setup } from './setup.js';

export function load(request: LoadRequest): Loaded {
  const rules = chooseRules([pingSolo, pingDuel, pronguino], request);
  const setup: Setup = { rules, seats: ['person', 'person'] };
  return { game: tennis, setup, rules: rules.name };
}
