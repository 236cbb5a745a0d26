// For one switch: the focus steps through a page's choices by itself, and the switch takes one.

const STEP_MS = 1500;
/** Someone who has other keys, such as a helper, is left alone for this long. */
const YIELD_MS = 6000;
const SWITCH_KEYS = ['Space', 'Enter'];

/** `choices` gives none while it should rest. */
export function scan(choices: () => HTMLElement[], signal: AbortSignal): void {
  let restsUntil = 0;
  const rest = (ms: number): void => void (restsUntil = performance.now() + ms);
  const stepping = setInterval(() => {
    const all = choices();
    if (performance.now() < restsUntil) return;
    all[(all.findIndex((each) => each === document.activeElement) + 1) % all.length]?.focus();
  }, STEP_MS);

  function onKeyDown(event: KeyboardEvent): void {
    const focused = choices().find((each) => each === document.activeElement);
    // What a press has just opened gets a whole step too.
    rest(SWITCH_KEYS.includes(event.code) ? STEP_MS : YIELD_MS);
    // Space would scroll past a link, and not follow it.
    if (event.code !== 'Space' || !(focused instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    focused.click();
  }

  /** A press on nothing in particular is the switch, and must not take the focus away. */
  function onMouseDown(event: MouseEvent): void {
    const focused = choices().find((each) => each === document.activeElement);
    const { target } = event;
    if (!focused || (target instanceof Element && target.closest('a, button, label, input')))
      return;
    event.preventDefault();
    rest(STEP_MS);
    focused.click();
  }
  addEventListener('keydown', onKeyDown, { signal, capture: true });
  addEventListener('mousedown', onMouseDown, { signal });
  signal.addEventListener('abort', () => clearInterval(stepping));
}
