// Keeps a press that was meant for one screen from working the next. There is one guard for the
// whole page, since a press that leaves a game lands on whatever takes the game's place.
import type { Button } from '../../../input/controller.js';
import { createPressFilter, type ScreenKind } from './press-filter.js';

const CONTROLS = 'a, button, input, label';

const filter = createPressFilter();
const guarded = new Set<{ root: Element }>();
let listening: AbortController | undefined;
/** The pointer's latest press, which the click that follows belongs to. */
let pressed: { screen: number; isStray: boolean } | undefined;
const strayKeys = new Set<string>();

/** Call it when one screen gives way to another. A change of address counts by itself. */
export function markNewScreen(kind: ScreenKind = 'menu'): void {
  filter.show(kind, performance.now());
}

/** For buttons that send no events, such as a gamepad's. */
export function admitsButton(button: Button): boolean {
  return filter.admits({ device: 'button', button, timeMs: performance.now() });
}

/** Call it while a stick or the like is steering. */
export function markSteering(): void {
  filter.stir(performance.now());
}

/** Guards the keys and pointers in `root` until `signal` aborts. */
export function guardPresses(root: Element, signal?: AbortSignal): void {
  const entry = { root };
  guarded.add(entry);
  listening ??= listen();
  signal?.addEventListener('abort', () => {
    guarded.delete(entry);
    if (guarded.size > 0) return;
    listening?.abort();
    listening = undefined;
  });
}

function listen(): AbortController {
  const controller = new AbortController();
  const options = { capture: true, signal: controller.signal };
  const inGuarded =
    <Kind extends Event>(listener: (event: Kind) => void) =>
    (event: Kind): void => {
      if (isGuarded(event)) listener(event);
    };
  addEventListener('keydown', inGuarded(onKeyDown), options);
  addEventListener('keyup', onKeyUp, options);
  addEventListener('pointerdown', inGuarded(onPointerDown), options);
  addEventListener('pointercancel', () => (pressed = undefined), options);
  addEventListener('pointermove', () => filter.stir(performance.now(), true), options);
  for (const type of ['mousedown', 'click'] as const)
    addEventListener(type, inGuarded(onMouseEvent), options);
  // Browsers send this at once for a new hash, as they do for Back.
  addEventListener('popstate', onNewAddress, options);
  addEventListener('blur', ({ target }) => target === window && filter.rest(), options);
  return controller;
}

/** Whoever asked for it is not surprised by it. */
function onNewAddress(): void {
  filter.rest();
  markNewScreen();
}

function isGuarded({ target }: Event): boolean {
  if (target === document.body) return true;
  return target instanceof Node && [...guarded].some(({ root }) => root.contains(target));
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onKeyDown(event: KeyboardEvent): void {
  const { code, repeat, ctrlKey, metaKey, altKey } = event;
  // Shortcuts and function keys are the browser's.
  if (ctrlKey || metaKey || altKey || /^F\d/.test(code)) return;
  if (filter.admits({ device: 'key', code, isRepeat: repeat, timeMs: performance.now() })) return;
  strayKeys.add(code);
  drop(event);
}

/** Space presses a button as it comes up. */
function onKeyUp(event: KeyboardEvent): void {
  if (strayKeys.delete(event.code)) event.preventDefault();
}

function onPointerDown(event: PointerEvent): void {
  const isStray = !filter.admits({
    device: event.pointerType === 'mouse' ? 'mouse' : 'finger',
    place: { x: event.clientX, y: event.clientY },
    timeMs: performance.now(),
  });
  pressed = { screen: filter.screen, isStray };
  if (isStray) event.stopImmediatePropagation();
  // Reaching for a button, such as Pause, is not playing.
  else if (event.target instanceof Element && event.target.closest(CONTROLS)) filter.rest();
}

function onMouseEvent(event: MouseEvent): void {
  // A click that a key or a script made has a `detail` of 0.
  if (!pressed || event.detail === 0) return;
  // A finger may go down in play, and come up on a menu.
  if (pressed.isStray || pressed.screen !== filter.screen) drop(event);
  // A screen reader clicks with no pointer, so this press must not answer for the next click.
  if (event.type === 'click') pressed = undefined;
}
