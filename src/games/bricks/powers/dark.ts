import { defineMechanism } from '../mechanism.js';

export const dark = defineMechanism('dark', {}, { appearance: { isDark: true } });
