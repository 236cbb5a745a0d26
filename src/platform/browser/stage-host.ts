// What the parts that are fetched only when they are needed know of the player's page.
import type { Menu } from '../../menus/menu.js';
import type { Match } from '../../player/match.js';
import type { Screen } from '../../player/screens.js';
import type { Shell } from './shell.js';

/** A menu that stands in front of the player's own, until it is closed. */
export type Panel = () => Menu;

export interface StageHost extends Shell {
  /** It aborts when the player leaves the page, or gives way to a replay. */
  signal: AbortSignal;
  update: () => void;
  menu: () => Menu | undefined;
  showPanel(panel: Panel | undefined): void;
  /** `onFrame` comes before each frame of the game, and `onUpdate` after each change to the page. */
  onFrame: Set<(nowMs: number) => void>;
  onUpdate: Set<() => void>;
  /** More items for the player's own menus. */
  moreItems?: (screen: Screen, match: Match | undefined) => Menu['items'];
  isBoardReady?: boolean;
}
