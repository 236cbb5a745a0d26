import { render } from 'preact';
import { INSPECTOR_CSS } from '../inspector/styles.js';
import { VIEWER_CSS } from '../replay/styles.js';
import { TOP_TEN_CSS } from './top-ten-styles.js';
import { adoptStyles, PLAYER_CSS } from '../styles.js';

/** Gives `element` the player's style, and leaves it empty and plain when `signal` aborts. */
export function occupy(element: HTMLElement, signal: AbortSignal): void {
  adoptStyles(PLAYER_CSS + TOP_TEN_CSS + VIEWER_CSS + INSPECTOR_CSS, signal);
  element.classList.add('carom');
  signal.addEventListener('abort', () => {
    render(null, element);
    element.classList.remove('carom', 'carom-high-contrast');
    delete element.dataset.phase;
  });
}
