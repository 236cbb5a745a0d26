import { COURSE_ICONS } from '../art/course-icons.js';
import { drawHappenings } from '../art/happenings.js';
import { drawFramed } from '../art/lbreakout-theme.js';
import { lbreakout } from '../rules/lbreakout.js';
import type { Kit } from './kit.js';

export const kit: Kit = {
  ruleSets: [lbreakout],
  themes: {
    // LBreakout's levels are pictures, made to keep their bonuses secret.
    framed: { icons: COURSE_ICONS, hidesDrops: true, drawSurround: drawFramed, drawHappenings },
  },
};
