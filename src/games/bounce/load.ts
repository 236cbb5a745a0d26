import type { Playable } from '../../contract/game.js';
import { chooseRules, type LoadRequest } from '../../contract/loading.js';
import { initialValues } from '../../contract/options.js';
import { bounce } from './game.js';
import { OPTIONS } from './setup.js';

export function load(request: LoadRequest): Playable {
  const { setup } = chooseRules([{ name: 'box', setup: initialValues(OPTIONS) }], request);
  return { game: bounce, setup };
}
