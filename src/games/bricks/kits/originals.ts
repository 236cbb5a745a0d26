import { drawBar } from '../art/bar.js';
import { PIBREAKER_ICONS } from '../art/pibreaker-icons.js';
import { drawWalls } from '../art/walls.js';
import { classic } from '../rules/classic.js';
import { pibreaker } from '../rules/pibreaker.js';
import type { Kit } from './kit.js';

export const kit: Kit = {
  ruleSets: [pibreaker, classic],
  themes: {
    bar: { icons: PIBREAKER_ICONS, drawSurround: drawBar },
    walled: { ground: '#0e1430', icons: PIBREAKER_ICONS, drawSurround: drawWalls },
  },
};
