import { TICKS_PER_SECOND, type Status } from '../../../contract/game.js';
import type { BrickEvent } from '../events.js';

/** How the bot did on a level, for its author. `counts` says how often each event happened. */
export function describeTrial(
  { outcome, tally }: Status,
  ticks: number,
  counts: ReadonlyMap<string, number>,
): string {
  const time = `${Math.round(ticks / TICKS_PER_SECOND)} s`;
  if (outcome === 'lost') return `The bot lost its last life after ${time}.`;
  if (tally?.empty) return 'There is no brick to break.';
  if (tally?.skipped) return `The bot took the free skip after ${time}.`;
  if (outcome !== 'won') return `The bot gave up after ${time}.`;
  const count = (kind: BrickEvent['kind']): number => counts.get(kind) ?? 0;
  const [lost, bolts] = [count('life-lost'), count('bolt')];
  const lives = lost === 0 ? 'no life' : lost === 1 ? '1 life' : `${lost} lives`;
  return `The bot finished in ${time}, and lost ${lives}.${bolts > 0 ? ` Lightning took ${bolts} of the bricks.` : ''}`;
}
