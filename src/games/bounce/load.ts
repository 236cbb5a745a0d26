import { chooseRules, type Loaded, type LoadRequest } from '../../contract/loading.js';
import { initialValues } from '../../contract/options.js';
import { bounce } from './game.js';
import { OPTIONS } from './setup.js';

export function load(request: LoadRequest): Loaded {
  const { name, setup } = chooseRules([{ name: 'box', setup: initialValues(OPTIONS) }], request);
  return { game: bounce, setup, rules: name };
}
