// Starts the page.
import '../../ui/pages/base.css';
import { keepOffline, loadTypeface, reloadIfRebuilt } from './app.js';
import { askAtFirstSave } from '../../ui/pages/data/persistence.js';
import { startRouter } from './router.js';

// In a browser that is too old, index.html has put a line in its place.
const main = document.querySelector('main');
if (main) {
  // The bundler sends this for any import that fails.
  addEventListener('vite:preloadError', () => void reloadIfRebuilt());
  askAtFirstSave();
  // No screen waits for these, so they follow the first one.
  void untilShown(main).then(loadTypeface).then(keepOffline);
  startRouter(main);
}

/** A game's page is empty until storage has answered, so the sign of a screen is a heading or a message. */
function untilShown(element: HTMLElement): Promise<void> {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!element.querySelector('h1, p')) return;
      observer.disconnect();
      setTimeout(resolve);
    });
    observer.observe(element, { childList: true, subtree: true });
  });
}
