// What a host knows of a player, whether its game is its own or a room's.
import type { Channel } from '../contract/channels.js';
import type { Status } from '../contract/game.js';
import type { OptionValue } from '../contract/options.js';
import type { Tone, Voice } from '../contract/sounds.js';
import type { Look, Surface } from '../contract/surface.js';
import type { Controls } from '../controls/controls.js';
import type { Menu } from '../menus/menu.js';
import type { GameSaves } from '../saves/game-saves.js';
import type { Arrangement } from './arrangement.js';
import type { Companion } from './companion.js';
import type { Match, TakeOver } from './match.js';
import type { MenuContext, Screen } from './screens.js';

export interface PlayerHost extends Pick<
  MenuContext,
  'title' | 'tagline' | 'quit' | 'choosePicture' | 'forgetPicture' | 'replays' | 'moreActions'
> {
  saves: GameSaves;
  /** Whether bots play behind the start screen. */
  demonstrates: boolean;
  newSeed: () => number;
  /** Whether it shows the count that leads back into a paused rally. */
  countsIn?: boolean;
  playSound(tones: readonly Tone[], voice?: Voice): void;
  /** Something other than the moving picture has changed: the menu, the phase, the score. */
  onChange(): void;
  /** For levels that can be edited: what each one's stars and saved games are kept under. */
  levelIds?: readonly string[];
  /** Asked before each new game. It returns true if the host is putting a newer one in its place. */
  renew?(): boolean;
  onOption?(name: string, value: OptionValue): void;
}

/** The part of a look that only the host knows. */
export type HostLook = Omit<Look, 'best' | 'options'>;

export interface Player {
  readonly controls: Controls;
  readonly channels: readonly Channel[];
  readonly arrangement: Arrangement;
  /** The game that is on, paused or just over. */
  readonly match: Match | undefined;
  /** That game's table, and its entry's id there. */
  readonly entry?: { ranking: string; run: number };
  readonly screen: Screen;
  /** Whether it wants frames. While it does not, the picture changes only with `onChange`. */
  readonly isRunning: boolean;
  /** Whether this game has had its first serve. */
  readonly hasServed: boolean;
  /** Why it is paused, if it was not the player's doing. */
  readonly pauseReason: string | undefined;
  /** Above 0 while it is counting back into a rally. */
  readonly count: number;
  /** A word or two to show beside the title. */
  readonly note: string | undefined;
  /** Whether others are in the game, so that it cannot be stopped and inspected. */
  readonly isShared?: true;
  companion?: Companion;
  /** Call it when the saved preferences or keys have changed. */
  followPreferences(): void;
  status(): Status;
  /** The picture for 8×8 LEDs, if the game has one. */
  lights(): readonly number[] | undefined;
  menu(): Menu | undefined;
  frame(nowMs: number): void;
  lookFrom(look: HostLook): Look;
  draw(surface: Surface, look: Look, isExact?: boolean): void;
  sound(kinds: readonly string[]): void;
  /** Practice from a moment of a replay. It starts paused. */
  takeOver?(moment: TakeOver): void;
  /** These do nothing unless a game is on, or is paused. */
  pause(reason?: string): void;
  resume(): void;
  /** The player has turned to something else, and releases may be missed. */
  lookAway(): void;
  showOptions(): void;
  setOption(name: string, value: OptionValue): void;
}
