import { drawWorlds } from '../art/campaign-theme.js';
import { COURSE_ICONS } from '../art/course-icons.js';
import { drawHappenings } from '../art/happenings.js';
import { campaign, coOp, daily } from '../rules/campaign.js';
import type { Kit } from './kit.js';

export const kit: Kit = {
  ruleSets: [campaign, coOp, daily],
  themes: { worlds: { icons: COURSE_ICONS, drawSurround: drawWorlds, drawHappenings } },
};
