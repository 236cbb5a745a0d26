// A Pi shows one of two things: the whole arcade on a screen, or the LED games on a Sense HAT.
import type { Arduino } from '../../arduino/arduino.js';
import type { MenuEntries } from '../../catalogue/menu-entries.js';
import type { Arcade } from '../../platform/node/arcade.js';
import type { BaseLauncher } from '../../player/launcher.js';
import type { Screen } from './devices/screens.js';

export interface OutputContext {
  arcade: Arcade;
  entries: MenuEntries;
  screens: readonly Screen[];
  screen: Screen;
  /** Clockwise quarter turns of the picture. */
  quarters: number;
  /** It only grows, so that each is given once. */
  notices: ReadonlySet<string>;
  arduino: Arduino;
}

export interface Output {
  launcher: BaseLauncher;
  /** Call it with each frame. It draws only when the screen is due and may have changed. */
  paint(nowMs: number): void;
}
