import type { Side } from '../../contract/sides.js';
import { SIDE_NAMES } from './channels.js';
import { isSolo, type Rules } from './setup.js';

type Points = readonly [number, number];

const CALLS = ['love', '15', '30', '40'];

/** A match that is level, or short of its lead, when the balls run out goes on until it is not. */
export function winnerOf(rules: Rules, [left, right]: Points): Side | undefined {
  const { balls, firstTo, lead } = rules.match;
  const isLongEnough = firstTo > 0 ? Math.max(left, right) >= firstTo : left + right >= balls;
  const isDecided = isSolo(rules) || Math.abs(left - right) >= lead;
  if (!isLongEnough || !isDecided) return undefined;
  return left > right ? 0 : 1;
}

export function scoreText(rules: Rules, points: Points): string {
  const [left, right] = points;
  if (!rules.match.hasCalls) return `${left} : ${right}`;
  const leader = SIDE_NAMES[left > right ? 0 : 1].toLowerCase();
  if (winnerOf(rules, points) !== undefined) return `game ${leader}`;
  if (Math.min(left, right) >= CALLS.length - 1)
    return left === right ? 'deuce' : `advantage ${leader}`;
  return `${CALLS[left] ?? left} : ${CALLS[right] ?? right}`;
}
