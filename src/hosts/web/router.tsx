// Shows the page that the address names.
import { render } from 'preact';
import { guardPresses, markNewScreen } from '../../platform/browser/presses/press-guard.js';
import { openDroppedFiles } from '../../ui/pages/dropped-files.js';
import {
  followHashChange,
  visit,
  type NavigationState,
  type Page,
} from '../../ui/pages/navigation.js';
import { Problem } from '../../ui/pages/problem.js';
import { readAddress } from '../../ui/pages/routes.js';

const PAGES = import.meta.glob<Page>('../../ui/pages/**/*-page.tsx');

function loadPage(name: string): Promise<Page> {
  const load = Object.entries(PAGES).find(([file]) => file.endsWith(`/${name}-page.tsx`))?.[1];
  if (!load) throw new Error(`there is no ${name}-page.tsx`);
  return load();
}

export function startRouter(main: HTMLElement): void {
  let showing = new AbortController();

  async function show(hash: string, state: NavigationState): Promise<void> {
    showing.abort();
    const { signal } = (showing = new AbortController());
    render(null, main);
    document.title = 'Carom';
    try {
      const { name, params, query } = readAddress(hash);
      const page = await (await loadPage(name)).open({ params, query, state, signal });
      if (signal.aborted) return;
      render(page, main);
      markNewScreen();
    } catch (error) {
      if (!signal.aborted) render(<Problem error={error} />, main);
    }
  }

  guardPresses(document.body);
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', openDroppedFiles);
  addEventListener('hashchange', followHashChange);
  visit.subscribe(({ hash, state }) => void show(hash, state));
}
