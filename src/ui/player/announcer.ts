// Tells a screen reader the score, the lives and whose turn it is.
import { signal as createSignal, type ReadonlySignal } from '@preact/signals';
import type { Status } from '../../contract/game.js';
import { followView, type PlayerPage } from './player-page.js';

/** A score may change many times a second, which would be all that anyone heard. */
const SCORE_GAP_MS = 2500;

export function createAnnouncer(page: PlayerPage): ReadonlySignal<string> {
  const announcement = createSignal('');
  let said: string[] = [];
  let waiting: ReturnType<typeof setTimeout> | undefined;

  function check(): void {
    const { screen, status } = page.view.value;
    // The last screen says the result itself.
    if (screen.kind === 'over') [announcement.value, said] = ['', []];
    if (screen.kind !== 'playing') return;
    const parts = partsOf(status);
    const news = parts.filter((part) => !said.includes(part));
    if (news.length === 0 || (waiting && news.length === 1 && news[0] === parts[0])) return;
    announcement.value = news.join(' ');
    said = parts;
    clearTimeout(waiting);
    waiting = setTimeout(() => {
      waiting = undefined;
      check();
    }, SCORE_GAP_MS);
  }
  followView(page, check);
  page.signal.addEventListener('abort', () => clearTimeout(waiting));
  return announcement;
}

function partsOf({ scores, lives, level, turn }: Status): string[] {
  return [
    `Score ${scores.join(' to ')}.`,
    level !== undefined && `Level ${level}.`,
    lives !== undefined && `${lives} ${lives === 1 ? 'life' : 'lives'} left.`,
    turn !== undefined && scores.length > 1 && `Player ${turn + 1}’s turn.`,
  ].filter((part) => part !== false);
}
