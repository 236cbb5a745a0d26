import { KEY_COMMANDS, pauses, selects } from '../../menus/commands.js';
import type { Menu } from '../../menus/menu.js';
import type { InputRouter } from '../../player/input-router.js';
import { restoreFocus } from '../menu-focus.js';
import { commandReplay, REPLAY_KEYS } from '../replay/replay-commands.js';
import type { Commands } from './commands.js';
import type { PlayerPage } from './player-page.js';

const SCROLL_KEYS = /^(Arrow|Page|Home|End|Space)/;

/** Takes keys while the focus is in the player, or nowhere; the rest of a page keeps its own. */
export function listenToKeyboard(page: PlayerPage, router: InputRouter, commands: Commands): void {
  const { element, player, signal } = page;
  const menuOf = (): Menu | undefined => page.view.peek().menu;
  const everywhere = new Map([
    ['KeyM', commands.toggleSound],
    ['KeyI', commands.toggleInspector],
    ['KeyF', commands.toggleFullScreen],
  ]);

  /** What a key does whatever has the focus, if anything. */
  function shortcutFor({ code, timeStamp }: KeyboardEvent): (() => void) | undefined {
    if (!pauses(KEY_COMMANDS[code])) return everywhere.get(code);
    if (player.screen.kind !== 'replay') return () => router.typeKey(code, false, timeStamp);
    return code === 'Escape' ? commands.leaveReplay : undefined;
  }

  function pressInReplay({ code, repeat, target }: KeyboardEvent): boolean {
    const command = REPLAY_KEYS[code];
    const isMoving = /^(Arrow|Page)/.test(code);
    const isSelecting = code === 'Space' || code === 'Enter';
    const isOnControl =
      target instanceof Element && target.closest(isSelecting ? 'button, aside' : 'aside');
    if (!command || (isOnControl && (isMoving || isSelecting))) return false;
    if (isMoving || !repeat) commandReplay(page, command);
    return true;
  }

  function pressInPlay({ code, repeat, shiftKey, timeStamp, target }: KeyboardEvent): boolean {
    // Someone who has tabbed to a button or a slider means that.
    if (target instanceof HTMLButtonElement && selects(code)) return repeat;
    if (target instanceof HTMLInputElement && code !== 'Enter') return false;
    // A direction held since a menu starts to count; a held Enter must not go on to serve.
    if (repeat && selects(code)) return true;
    return router.typeKey(code, shiftKey, timeStamp) || SCROLL_KEYS.test(code);
  }

  function pressInMenu({ code, repeat, target, timeStamp }: KeyboardEvent): boolean {
    if (repeat && selects(code)) return true;
    // The inspector's own controls keep their keys.
    if (target instanceof Element && target.closest('aside')) return false;
    if (!selects(code)) return router.typeKey(code, false, timeStamp);
    // Selecting is the focused button's own job, but a stray click may have left none focused.
    restoreFocus(element);
    return false;
  }

  /** Returns whether it has used the key up. */
  function press(event: KeyboardEvent): boolean {
    const { target, code } = event;
    const takeKey = menuOf()?.takeKey;
    if (takeKey) {
      if (!event.repeat) takeKey(code);
      return true;
    }
    if (target instanceof HTMLInputElement && target.type === 'text') {
      // What is typed is the field's. Enter is done with it.
      if (code === 'Enter' && !event.repeat) menuOf()?.back?.();
      if (!/^(Escape|ArrowUp|ArrowDown)$/.test(code)) return code === 'Enter';
    }
    const shortcut = shortcutFor(event);
    if (!shortcut && player.screen.kind === 'replay') return pressInReplay(event);
    if (!shortcut)
      return player.screen.kind === 'playing' ? pressInPlay(event) : pressInMenu(event);
    if (!event.repeat) shortcut();
    return true;
  }

  function onKeyUp({ code, timeStamp }: KeyboardEvent): void {
    router.key(code, false, timeStamp);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { target, ctrlKey, metaKey, altKey } = event;
    const isOurs = target === document.body || (target instanceof Node && element.contains(target));
    if (isOurs && !ctrlKey && !metaKey && !altKey && press(event)) event.preventDefault();
  }

  const turnAway = (): void => menuOf()?.takeKey?.(undefined);
  element.addEventListener('focusout', turnAway, { signal });
  addEventListener('pointerdown', turnAway, { signal });
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', onKeyUp, { signal });
}
