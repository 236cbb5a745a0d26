import type { Look, Surface } from '../../../contract/surface.js';
import type { Rules } from '../rules.js';
import type { State } from '../state.js';
import type { Icons } from './icons.js';

type Painter = (surface: Surface, state: State, look: Look) => void;

export interface Theme {
  /** Black by default. */
  ground?: string;
  icons: Icons;
  /** Whether a brick gives no sign of the power-up in it. */
  hidesDrops?: boolean;
  drawSurround(surface: Surface, state: State, look: Look, isDark: boolean): void;
  drawTitle: Painter;
  drawOverlays?: Painter;
}

export type Themes = Partial<Record<Rules['theme'], Theme>>;
