import { gameKeyOf, releaseKey } from '../../input/keyboard.js';
import { CURSOR_KEYS, PAUSE_KEYS, SELECT_KEYS } from '../../menus/commands.js';
import type { Menu } from '../../menus/menu.js';
import { restoreFocus, walkMenu } from '../menu-focus.js';
import { commandReplay, REPLAY_KEYS } from '../replay/replay-commands.js';
import type { Commands } from './commands.js';
import type { PlayerPage } from './player-page.js';

const SCROLL_KEYS = /^(Arrow|Page|Home|End|Space)/;

/** Takes keys while the focus is in the player, or nowhere; the rest of a page keeps its own. */
export function listenToKeyboard(page: PlayerPage, commands: Commands): void {
  const { element, player, signal } = page;
  const menuOf = (): Menu | undefined => page.view.peek().menu;
  const everywhere = new Map([
    ['KeyM', commands.toggleSound],
    ['KeyI', commands.toggleInspector],
    ['KeyF', commands.toggleFullScreen],
  ]);

  /** What a key does whatever has the focus, if anything. */
  function commandFor(code: string): (() => void) | undefined {
    const { kind } = player.screen;
    if (!PAUSE_KEYS.includes(code)) return everywhere.get(code);
    if (kind === 'replay') return code === 'Escape' ? commands.leaveReplay : undefined;
    if (kind === 'playing') return () => player.send({ kind: 'pause' });
    return code === 'Escape' || kind === 'paused' ? menuOf()?.back : undefined;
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
    const { controls } = player.mode;
    // Someone who has tabbed to a button or a slider means that.
    if (target instanceof HTMLButtonElement && SELECT_KEYS.includes(code)) return repeat;
    if (target instanceof HTMLInputElement && code !== 'Enter') return false;
    const name = gameKeyOf(controls, code, shiftKey);
    // A direction held since a menu starts to count; a held Enter must not go on to serve.
    if (!repeat || !SELECT_KEYS.includes(code)) controls.key(name, true, timeStamp);
    return controls.uses(name) || SCROLL_KEYS.test(code);
  }

  function pressInMenu({ code, repeat, target }: KeyboardEvent): boolean {
    if (repeat && SELECT_KEYS.includes(code)) return true;
    // The inspector's own controls keep their keys.
    if (target instanceof Element && target.closest('aside')) return false;
    const direction = CURSOR_KEYS[code];
    const menu = menuOf();
    if (menu && direction) walkMenu(element, menu, direction);
    // Selecting is the focused button's own job, but a stray click may have left none focused.
    else if (SELECT_KEYS.includes(code)) restoreFocus(element);
    return direction !== undefined;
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
    const command = commandFor(code);
    if (!command && player.screen.kind === 'replay') return pressInReplay(event);
    if (!command) return player.screen.kind === 'playing' ? pressInPlay(event) : pressInMenu(event);
    if (!event.repeat) command();
    return true;
  }

  function onKeyUp({ code, timeStamp }: KeyboardEvent): void {
    releaseKey(player.mode.controls, code, timeStamp);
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
