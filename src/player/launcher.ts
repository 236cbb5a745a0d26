// An arcade of many games on a host with no page: a list of them, and a cursor for every menu.
import type { MenuCommand } from '../menus/commands.js';
import { action, select, walk, type Menu, type MenuItem } from '../menus/menu.js';
import type { InputTarget } from './arduino-input.js';
import { createInputRouter, type InputRouter } from './input-router.js';
import type { PlayerHost } from './mode.js';
import type { LocalPlayer } from './local/local-mode.js';

/** One game in the arcade. */
export interface MenuEntry {
  name: string;
  title: string;
  tagline: string;
  hasLights: boolean;
  open(hooks: Pick<PlayerHost, 'quit' | 'onChange'>): LocalPlayer;
}

export interface LauncherHost {
  entries: readonly MenuEntry[];
  /** The one to start in. Without it, the list comes first. */
  first?: MenuEntry;
  /** What the list offers after the games. */
  moreItems(): MenuItem[];
  onChange(): void;
}

/** What the list and the LEDs have in common. */
export interface BaseLauncher extends InputTarget, Pick<InputRouter, 'key' | 'frame'> {}

export interface Launcher extends BaseLauncher {
  /** On the list, `player` is the game under the cursor, playing itself. */
  readonly isOnList: boolean;
  readonly cursor: number;
  menu(): Menu | undefined;
}

export function firstOf({ first, entries }: Pick<LauncherHost, 'first' | 'entries'>): MenuEntry {
  const entry = first ?? entries[0];
  if (!entry) throw new Error('there is no game to play');
  return entry;
}

export function createLauncher(host: LauncherHost): Launcher {
  const { entries } = host;
  let entry = firstOf(host);
  let isOnList = host.first === undefined;
  let cursor = 0;
  let player = open(entry);
  let shownScreen = player.screen;

  function open(next: MenuEntry): LocalPlayer {
    entry = next;
    return next.open({ quit: showList, onChange: followScreen });
  }

  function showList(): void {
    player = open(entry);
    shownScreen = player.screen;
    isOnList = true;
    moveTo(entries.indexOf(entry));
  }

  function enter(): void {
    isOnList = false;
    moveTo(0);
  }

  function followScreen(): void {
    const hasChanged = shownScreen !== player.screen;
    shownScreen = player.screen;
    if (hasChanged) moveTo(menu()?.cursor ?? 0);
    host.onChange();
  }

  function moveTo(next: number): void {
    cursor = next;
    const item = menu()?.items[cursor];
    if (item?.kind === 'action') item.preview?.();
  }

  function menu(): Menu | undefined {
    if (!isOnList) return player.menu();
    const games = entries.map((each) => ({
      ...action(each.title, enter),
      preview: () => void (player = each === entry ? player : open(each)),
    }));
    return { title: 'Carom', lines: [entry.tagline], items: [...games, ...host.moreItems()] };
  }

  function command(given: MenuCommand): void {
    const shown = menu();
    const item = shown?.items[cursor];
    if (!shown || !item) return;
    if (given === 'select') select(item);
    else if (given !== 'back') moveTo(walk(shown, cursor, given));
    else if (shown.back) shown.back();
    // The way out of the list is its last item, which one press too many must not choose.
    else moveTo(shown.items.length - 1);
    host.onChange();
  }

  const router = createInputRouter({
    get player() {
      return player;
    },
    command,
    isOnChoice: () => menu()?.items[cursor]?.kind === 'choice',
  });

  return {
    get player() {
      return player;
    },
    get isOnList() {
      return isOnList;
    },
    get cursor() {
      return cursor;
    },
    menu,
    key: router.key,
    button: router.button,
    frame(nowMs) {
      router.frame(nowMs);
      player.frame(nowMs);
    },
  };
}
