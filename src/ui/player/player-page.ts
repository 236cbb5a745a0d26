// What the parts of a player's page share: the player, and what is on show as a signal.
import { computed, effect, signal as createSignal, type ReadonlySignal } from '@preact/signals';
import type { Status } from '../../contract/game.js';
import type { Menu } from '../../menus/menu.js';
import type { ReplayHost } from '../../player/mode.js';
import type { Player } from '../../player/player.js';
import { baseOf, type Screen } from '../../player/screens.js';
import type { GameSaves } from '../../saves/game-saves.js';
import type { Notices } from '../notices.js';

/** All that the page shows but the moving picture. */
export interface View {
  screen: Screen;
  /** For `data-phase`. docs/library.md lists the values. */
  phase: string;
  menu: Menu | undefined;
  status: Status;
}

export interface PlayerPage {
  element: HTMLElement;
  title: string;
  quit: (() => void) | undefined;
  player: Player;
  saves: GameSaves;
  replays: ReplayHost;
  notices: Notices;
  view: ReadonlySignal<View>;
  /** Call it when something that the page shows has changed. */
  refresh: () => void;
  /** It aborts when the page is taken down. */
  signal: AbortSignal;
}

/** Counts the changes to things that are not signals themselves, such as the player and its saves. */
export interface Changes {
  count: ReadonlySignal<number>;
  note: () => void;
}

export function createChanges(): Changes {
  const count = createSignal(0);
  return { count, note: () => void (count.value = count.peek() + 1) };
}

export function viewOf(player: Player, { count }: Changes): ReadonlySignal<View> {
  return computed(() => {
    void count.value;
    const { screen } = player;
    const status = player.presenter.status();
    return { screen, phase: phaseOf(screen, status), menu: player.menu(), status };
  });
}

function phaseOf(screen: Screen, { phase }: Status): string {
  if (screen.kind === 'playing') return phase;
  return screen.kind === 'options' || screen.kind === 'replay' ? screen.kind : baseOf(screen).kind;
}

/** Calls `follow` now and after each change, for as long as the page is up. */
export function followView({ view, signal }: PlayerPage, follow: (view: View) => void): void {
  signal.addEventListener(
    'abort',
    effect(() => follow(view.value)),
  );
}
