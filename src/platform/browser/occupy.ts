import { render } from 'preact';
import { adoptStyles, PLAYER_CSS } from './styles.js';

/** Gives `element` the player's style, and leaves it empty and plain when `signal` aborts. */
export function occupy(element: HTMLElement, signal: AbortSignal): void {
  adoptStyles(PLAYER_CSS, signal);
  element.classList.add('carom');
  signal.addEventListener('abort', () => {
    render(null, element);
    element.classList.remove('carom', 'carom-stark');
    delete element.dataset.phase;
  });
}
