import { COURSE_ICONS } from '../art/course-icons.js';
import { drawFramed, drawWorlds } from '../art/course-themes.js';
import { drawHappenings } from '../art/happenings.js';
import { campaign, coOp, daily } from '../rules/campaign.js';
import { lbreakout } from '../rules/lbreakout.js';
import type { Kit } from './kit.js';

export const kit: Kit = {
  ruleSets: [campaign, coOp, daily, lbreakout],
  themes: {
    worlds: { icons: COURSE_ICONS, drawSurround: drawWorlds, drawHappenings },
    // LBreakout's levels are pictures, made to keep their bonuses secret.
    framed: { icons: COURSE_ICONS, hidesDrops: true, drawSurround: drawFramed, drawHappenings },
  },
};
