// What a player, its host and its mode know of each other.
import type { OptionValue } from '../contract/options.js';
import type { Controls } from '../input/controls.js';
import type { Action, Menu } from '../menus/menu.js';
import type { GameSaves } from '../saves/game-saves.js';
import type * as codec from '../session/replay/codec.js';
import type { Replay } from '../session/replay/replay.js';
import type { ConfiguredGame } from './configured-game.js';
import type { PresenterHost } from './presenter.js';
import type { Screen, ScreenAction } from './screens.js';
import type { Match, TakeOver } from './sources/match.js';
import type { TickSource } from './sources/tick-source.js';

/** The page, the Pi or the Arduino's command. The menus offer only what it has. */
export interface PlayerHost extends PresenterHost {
  title: string;
  tagline?: string;
  saves: GameSaves;
  newSeed: () => number;
  /** Something other than the moving picture has changed: the menu, the phase, the score. */
  onChange(): void;
  onOption?(name: string, value: OptionValue): void;
  quit?: () => void;
  /** Whether bots play behind the start screen. */
  demonstrates: boolean;
  /** Whether it shows the count that leads back into a paused rally. */
  countsIn?: boolean;
  /** For levels that can be edited: what each one's stars and saved games are kept under. */
  levelIds?: readonly string[];
  /** Asked before each new game. It returns true if the host is putting a newer one in its place. */
  renew?(): boolean;
  /** More for the start screen to offer. */
  moreActions?: readonly Pick<Action, 'label' | 'run'>[];
  picture?: { readonly image: unknown; choose: () => void; forget: () => void };
  replays?: ReplayHost;
  /** With this, the menus have Settings, Keys and the top ten. */
  devices?: { labelOfKey(code: string): string; hasMouse(): boolean; hasGamepad(): boolean };
}

export type ReplayCodec = typeof codec;

export interface ReplayHost {
  /** What this game's replays are named. */
  name: string;
  saveFile(replay: Replay): void;
  copyLink?(replay: Replay): void;
  /** Does a job as soon as it can, and tells the player if it fails. */
  attempt(what: string, job: (codec: ReplayCodec) => unknown): void;
  /** Gives a function that says when a long seek has had its share of this frame. */
  newTimeSlice?: () => () => boolean;
}

/** The player, as its mode and its menus steer it. */
export interface Navigation {
  readonly screen: Screen;
  send: (action: ScreenAction) => void;
  /** Opens a replay of this game over the present screen. It throws if the replay is bad. */
  watch: (replay: Replay) => void;
}

/** All that differs between playing on one device and playing in a room. */
export interface Mode {
  readonly game: ConfiguredGame;
  /** What is behind the menus, or in play. */
  readonly source: TickSource;
  /** The local game that is on, paused or just over. */
  readonly match?: Match;
  readonly controls: Controls;
  /** Whether the source should be played just now. */
  readonly isRunning: boolean;
  /** Whether to prompt for a first serve. */
  readonly awaitsServe: boolean;
  /** A word or two to show beside the title. */
  readonly note: string | undefined;
  readonly best: number;
  /** For its own screens. The player has menus for those that every mode shares. */
  menu(): Menu | undefined;
  /** Called after each change of screen. */
  followScreen(from: Screen): void;
  /** Called after each frame in which the source was played. */
  followFrame(): void;
  /** Call it when the saved preferences or keys have changed. */
  followPreferences(): void;
  setOption(name: string, value: OptionValue): void;
  /** Practice from a moment of a replay. It starts paused. */
  takeOver?(moment: TakeOver): void;
}
