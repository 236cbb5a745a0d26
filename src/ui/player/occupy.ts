import { render } from 'preact';
import css from '../styles/player-css.js';

/** Gives `element` the player's style, and leaves it empty and plain when `signal` aborts. */
export function occupy(element: HTMLElement, signal: AbortSignal): void {
  // An adopted sheet needs neither a link in the page nor a policy that allows inline styles.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets.push(sheet);
  element.classList.add('carom');
  signal.addEventListener('abort', () => {
    render(null, element);
    element.classList.remove('carom', 'carom-high-contrast');
    delete element.dataset.phase;
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
  });
}
