import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { CATALOGUE } from '../../../catalogue/catalogue.js';
import { openFiles } from '../dropped-files.js';
import { FileButton } from '../file-button.js';
import { setLinkState } from '../navigation.js';
import { linkTo } from '../routes.js';
import { usePadNavigation } from '../use-pad-navigation.js';
import { BackupReminder } from './backup-reminder.js';
import { Card, type OpenAt } from './card.js';
import '../layout.css';
import '../cards.css';

const CARDS = CATALOGUE.flatMap((entry) =>
  entry.ruleSets.map((ruleSet) => ({ entry, ruleSet })),
).sort((a, b) => Number(b.ruleSet.isFeatured ?? 0) - Number(a.ruleSet.isFeatured ?? 0));

/** Coming back from a game finds the arcade as it was left. */
let lastView: { scrollY: number; card: number } | undefined;

const titleLinks = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('.card h2 a')];

const openAt: OpenAt = (opensAt) => {
  const card = titleLinks().findIndex((link) =>
    link.closest('li')?.contains(document.activeElement),
  );
  lastView = { scrollY, card };
  setLinkState({ opensAt });
};

export const open = (): JSX.Element => <HomePage />;

function HomePage(): JSX.Element {
  usePadNavigation();
  useLayoutEffect(() => {
    if (!lastView) return;
    titleLinks()[lastView.card]?.focus({ preventScroll: true });
    scrollTo(0, lastView.scrollY);
  }, []);
  return (
    <div class="page">
      <header>
        <h1>
          <img src="./icon.svg" alt="" width="32" height="32" />
          Carom
        </h1>
        <p>Paddle-and-ball classics, with every bounce exact.</p>
        <nav>
          <a class="button" href={linkTo('room', {})}>
            Join a friend
          </a>
          <a class="button" href={linkTo('sets', {})}>
            Level sets
          </a>
          <a class="button" href={linkTo('editor', {})}>
            Editor
          </a>
          <a class="button" href={linkTo('data', {})}>
            Your data
          </a>
          <FileButton label="Open a replay" accepts="one" onChoose={openFiles} />
        </nav>
      </header>
      <ul class="cards">
        {CARDS.map((card) => (
          <Card key={`${card.entry.game}/${card.ruleSet.rules}`} {...card} openAt={openAt} />
        ))}
      </ul>
      <BackupReminder />
      <footer>
        After PiBreaker, Pygame Breakout, Ping, Pronguino, pencilWars and Arduino LED Pong. Your
        scores and pictures stay on this device.
      </footer>
    </div>
  );
}
