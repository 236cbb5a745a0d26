import { render, type JSX } from 'preact';
import { CATALOGUE } from '../../../catalogue/catalogue.js';
import { Card, type OpenAt } from './card.js';
import './home.css';

/** Coming back from a game finds the arcade as it was left. */
let left: { scrollY: number; link: number } | undefined;

export interface HomeActions {
  openAt: OpenAt;
  openFile: (file: File) => void;
}

export function showHome(
  main: HTMLElement,
  { openAt, openFile }: HomeActions,
  signal: AbortSignal,
): void {
  document.title = 'Carom';
  const links = (): HTMLElement[] => [...main.querySelectorAll<HTMLElement>('h2 a')];
  const open: OpenAt = (screen) => {
    left = {
      scrollY,
      link: links().findIndex((link) => link.closest('li')?.contains(document.activeElement)),
    };
    openAt(screen);
  };
  render(<Home openAt={open} openFile={openFile} />, main);
  if (left) {
    links()[left.link]?.focus({ preventScroll: true });
    scrollTo(0, left.scrollY);
  }
  signal.addEventListener('abort', () => render(null, main));
}

function Home({ openAt, openFile }: HomeActions): JSX.Element {
  return (
    <div class="home">
      <header>
        <h1>
          <img src="./icon.svg" alt="" width="32" height="32" />
          Carom
        </h1>
        <p>Hobby paddle-and-ball classics, remade so that every bounce is exact.</p>
        <label class="open" title="Or drop its file anywhere on the page">
          Open a replay
          <input
            type="file"
            onChange={({ currentTarget }) =>
              currentTarget.files?.[0] && openFile(currentTarget.files[0])
            }
          />
        </label>
      </header>
      <ul class="cards">
        {CATALOGUE.flatMap((entry) =>
          entry.ruleSets.map((ruleSet) => (
            <Card key={ruleSet.rules} {...{ entry, ruleSet, openAt }} />
          )),
        )}
      </ul>
      <footer>
        After PiBreaker, Pygame Breakout, Ping, Pronguino, pencilWars and Arduino LED Pong. Your
        scores and pictures stay on this device.
      </footer>
    </div>
  );
}
