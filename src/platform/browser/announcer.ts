// Tells a screen reader the score, the lives and whose turn it is.
import type { Status } from '../../contract/game.js';
import type { StageHost } from './stage-host.js';

/** A score may change many times a second, which would be all that anyone heard. */
const SCORE_GAP_MS = 2500;

export function announce({ element, player, onUpdate, signal }: StageHost): void {
  let said: string[] = [];
  let waiting: ReturnType<typeof setTimeout> | undefined;

  function check(): void {
    const region = element.querySelector('.carom-announcer');
    // The last screen says the result itself.
    if (region && player.screen === 'over') [region.textContent, said] = ['', []];
    if (!region || player.screen !== 'game') return;
    const parts = partsOf(player.status());
    const news = parts.filter((part) => !said.includes(part));
    if (news.length === 0 || (waiting && news.length === 1 && news[0] === parts[0])) return;
    region.textContent = news.join(' ');
    said = parts;
    clearTimeout(waiting);
    waiting = setTimeout(() => {
      waiting = undefined;
      check();
    }, SCORE_GAP_MS);
  }
  onUpdate.add(check);
  signal.addEventListener('abort', () => clearTimeout(waiting));
  check();
}

function partsOf({ scores, lives, level, turn }: Status): string[] {
  return [
    `Score ${scores.join(' to ')}.`,
    level !== undefined && `Level ${level}.`,
    lives !== undefined && `${lives} ${lives === 1 ? 'life' : 'lives'} left.`,
    turn !== undefined && scores.length > 1 && `Player ${turn + 1}’s turn.`,
  ].filter((part) => part !== false);
}
