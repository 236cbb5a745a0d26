import type { Themes } from '../art/theme.js';
import type { Rules } from '../rules.js';

/** Some rule sets and the surroundings that they are drawn in. A page fetches only the one it plays. */
export interface Kit {
  ruleSets: readonly [Rules, ...Rules[]];
  themes: Themes;
}
