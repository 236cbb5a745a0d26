import { render, type JSX } from 'preact';
import { CATALOGUE } from '../../../catalogue/catalogue.js';
import { DATA, editorAddress, roomAddress, SETS } from '../routes.js';
import { FileButton } from '../sets/file-button.js';
import { BackupOffer } from './backup-offer.js';
import { Card, type OpenAt } from './card.js';

const CARDS = CATALOGUE.flatMap((entry) =>
  entry.ruleSets.map((ruleSet) => ({ entry, ruleSet })),
).sort((a, b) => Number(b.ruleSet.isFeatured ?? 0) - Number(a.ruleSet.isFeatured ?? 0));

/** Coming back from a game finds the arcade as it was left. */
let left: { scrollY: number; link: number } | undefined;

export interface HomeActions {
  openAt: OpenAt;
  openFiles: (files: File[]) => void;
}

export function showHome(
  main: HTMLElement,
  { openAt, openFiles }: HomeActions,
  signal: AbortSignal,
): void {
  if (signal.aborted) return;
  const links = (): HTMLElement[] => [...main.querySelectorAll<HTMLElement>('h2 a')];
  const open: OpenAt = (screen) => {
    left = {
      scrollY,
      link: links().findIndex((link) => link.closest('li')?.contains(document.activeElement)),
    };
    openAt(screen);
  };
  render(<Home openAt={open} openFiles={openFiles} />, main);
  if (left) {
    links()[left.link]?.focus({ preventScroll: true });
    scrollTo(0, left.scrollY);
  }
  signal.addEventListener('abort', () => render(null, main));
}

function Home({ openAt, openFiles }: HomeActions): JSX.Element {
  return (
    <div class="home">
      <header>
        <h1>
          <img src="./icon.svg" alt="" width="32" height="32" />
          Carom
        </h1>
        <p>Paddle-and-ball classics, with every bounce exact.</p>
        <nav>
          <a class="open" href={roomAddress('')}>
            Join a friend
          </a>
          <a class="open" href={SETS}>
            Level sets
          </a>
          <a class="open" href={editorAddress()}>
            Editor
          </a>
          <a class="open" href={DATA}>
            Your data
          </a>
          <FileButton label="Open a replay" takes="one" open={openFiles} />
        </nav>
      </header>
      <ul class="cards">
        {CARDS.map((card) => (
          <Card key={`${card.entry.game}/${card.ruleSet.rules}`} {...card} openAt={openAt} />
        ))}
      </ul>
      <BackupOffer />
      <footer>
        After PiBreaker, Pygame Breakout, Ping, Pronguino, pencilWars and Arduino LED Pong. Your
        scores and pictures stay on this device.
      </footer>
    </div>
  );
}
