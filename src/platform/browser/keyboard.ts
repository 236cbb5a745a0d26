import { gameKeyOf, releaseKey } from '../../controls/keyboard.js';
import { CURSOR_KEYS, PAUSE_KEYS, SELECT_KEYS } from '../../menus/keys.js';
import type { Menu } from '../../menus/menu.js';
import type { Player } from '../../player/interface.js';
import { restoreFocus, walkMenu } from './menu-focus.js';

const SCROLL_KEYS = /^(Arrow|Page|Home|End|Space)/;

/** What keys do on every screen, by their codes. */
export type Commands = Readonly<Record<string, () => void>>;

/**
 * Takes keys while the focus is in `element`, or nowhere; the rest of a page keeps its own.
 * `press` returns whether it has used the key up.
 */
export function listenToPresses(
  element: HTMLElement,
  press: (event: KeyboardEvent) => boolean,
  signal: AbortSignal,
): void {
  function onKeyDown(event: KeyboardEvent): void {
    const { target, ctrlKey, metaKey, altKey } = event;
    const isOurs = target === document.body || (target instanceof Node && element.contains(target));
    if (isOurs && !ctrlKey && !metaKey && !altKey && press(event)) event.preventDefault();
  }
  addEventListener('keydown', onKeyDown, { signal });
}

export function listenToKeyboard(
  element: HTMLElement,
  player: Player,
  menuOf: () => Menu | undefined,
  commands: Commands,
  signal: AbortSignal,
): void {
  /** What a key does on every screen, if anything. */
  function commandFor(code: string): (() => void) | undefined {
    if (Object.hasOwn(commands, code)) return commands[code];
    if (!PAUSE_KEYS.includes(code)) return undefined;
    if (player.screen === 'game') return () => player.pause();
    return code === 'Escape' || player.screen === 'paused' ? menuOf()?.back : undefined;
  }

  function pressInPlay({ code, repeat, shiftKey, timeStamp, target }: KeyboardEvent): boolean {
    const { controls } = player;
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

  function press(event: KeyboardEvent): boolean {
    const { target, code } = event;
    if (target instanceof HTMLInputElement && target.type === 'text') {
      // What is typed is the field's. Enter is done with it.
      if (code === 'Enter' && !event.repeat) menuOf()?.back?.();
      if (!/^(Escape|ArrowUp|ArrowDown)$/.test(code)) return code === 'Enter';
    }
    const command = commandFor(code);
    if (!command) return player.screen === 'game' ? pressInPlay(event) : pressInMenu(event);
    if (!event.repeat) command();
    return true;
  }

  function onKeyUp({ code, timeStamp }: KeyboardEvent): void {
    releaseKey(player.controls, code, timeStamp);
  }

  listenToPresses(element, press, signal);
  addEventListener('keyup', onKeyUp, { signal });
}
