// Gamepads on a page of links and buttons, such as the arcade's.
import { listenToGamepads, type PadButton } from '../platform/browser/pads/gamepads.js';

const WAYS: Partial<Record<PadButton, [number, number]>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};
/** What lies to the side counts as this many times as far. */
const SIDEWAYS_COST = 3;

function choicesIn(root: HTMLElement): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>('a[href], button:enabled')];
}

export function browseByGamepads(root: HTMLElement, back: () => void, signal: AbortSignal): void {
  function press(button: PadButton, isDown: boolean): void {
    if (!isDown) return;
    const choices = choicesIn(root);
    const focused = choices.find((each) => each === document.activeElement);
    const way = WAYS[button];
    if (button === 'second') back();
    else if (!focused)
      (root.querySelector<HTMLElement>('h2 a') ?? choices[0])?.focus({ focusVisible: true });
    else if (way) nearest(focused, choices, way)?.focus({ focusVisible: true });
    else if (button === 'select' || button === 'start') focused.click();
  }
  listenToGamepads({ press }, signal);
}

function nearest(
  from: HTMLElement,
  choices: HTMLElement[],
  [dx, dy]: [number, number],
): HTMLElement | undefined {
  const origin = from.getBoundingClientRect();
  const costs = choices.map((choice) => {
    const { x, y } = choice.getBoundingClientRect();
    const along = (x - origin.x) * dx + (y - origin.y) * dy;
    const aside = Math.abs((x - origin.x) * dy + (y - origin.y) * dx);
    return along > 8 ? along + SIDEWAYS_COST * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? undefined : choices[costs.indexOf(least)];
}
