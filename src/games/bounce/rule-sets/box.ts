import { initialValues } from '../../../contract/options.js';
import { OPTIONS } from '../setup.js';

export const setup = initialValues(OPTIONS);
export { bounce as game } from '../game.js';
