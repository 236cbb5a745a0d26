import type { Player } from '../../player/player.js';

const PAUSE_KEYS = ['Escape', 'KeyP'];
const SELECT_KEYS = ['Enter', 'NumpadEnter', 'Space'];
const CURSOR_KEYS: Readonly<Record<string, number>> = {
  KeyW: -1,
  KeyA: -1,
  ArrowUp: -1,
  ArrowLeft: -1,
  KeyS: 1,
  KeyD: 1,
  ArrowDown: 1,
  ArrowRight: 1,
};

export interface KeyboardActions {
  moveCursor(by: number): void;
  restoreCursor(): void;
  toggleSound(): void;
}

/** Takes keys while the focus is in `element`, or nowhere. The rest of a page keeps its own. */
export function listenToKeyboard(
  element: HTMLElement,
  player: Player,
  actions: KeyboardActions,
  signal: AbortSignal,
): void {
  /** Keys that went down during play. Held on into a menu, they must not work it. */
  const playKeys = new Set<string>();

  /** What a key does on every screen, if anything. */
  function commandFor(code: string): (() => void) | undefined {
    if (code === 'KeyM') return () => actions.toggleSound();
    if (!PAUSE_KEYS.includes(code)) return undefined;
    if (player.screen === 'game') return () => player.pause();
    return code === 'Escape' || player.screen === 'paused' ? player.menu()?.back : undefined;
  }

  function pressInPlay({ code, repeat, timeStamp, target }: KeyboardEvent): boolean {
    if (target instanceof HTMLButtonElement && SELECT_KEYS.includes(code)) return repeat;
    playKeys.add(code);
    // A direction held since a menu starts to count; a held Enter must not go on to serve.
    if (!repeat || !SELECT_KEYS.includes(code)) player.controls.key(code, true, timeStamp);
    return player.controls.uses(code);
  }

  function pressInMenu({ code, repeat }: KeyboardEvent): boolean {
    if (repeat && (SELECT_KEYS.includes(code) || playKeys.has(code))) return true;
    const by = CURSOR_KEYS[code];
    if (by !== undefined) actions.moveCursor(by);
    // Selecting is the focused button's own job, but a stray click may have left none focused.
    else if (SELECT_KEYS.includes(code)) actions.restoreCursor();
    return by !== undefined;
  }

  /** Returns whether the key was used up. */
  function press(event: KeyboardEvent): boolean {
    const command = commandFor(event.code);
    if (!command) return player.screen === 'game' ? pressInPlay(event) : pressInMenu(event);
    if (!event.repeat) command();
    return true;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { target, ctrlKey, metaKey, altKey } = event;
    const isOurs = target === document.body || (target instanceof Node && element.contains(target));
    if (isOurs && !ctrlKey && !metaKey && !altKey && press(event)) event.preventDefault();
  }

  function onKeyUp({ code, timeStamp }: KeyboardEvent): void {
    playKeys.delete(code);
    player.controls.key(code, false, timeStamp);
  }

  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', onKeyUp, { signal });
}
