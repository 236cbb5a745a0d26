import type { Playable } from '../../contract/game.js';
import { chooseRules, type LoadRequest } from '../../contract/loading.js';
import { tennis } from './game.js';
import { pingDuel, pingSolo } from './rules/ping.js';
import { pronguino } from './rules/pronguino.js';
import type { Setup } from './setup.js';

export function load(request: LoadRequest): Playable {
  const rules = chooseRules([pingSolo, pingDuel, pronguino], request);
  const setup: Setup = { rules, seats: ['person', 'person'] };
  return { game: tennis, setup };
}
