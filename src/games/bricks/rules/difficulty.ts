// LBreakout's five difficulties, each a function from the rules on Easy to its own.
import { TICKS_PER_SECOND } from '../../../contract/game.js';
import type { Action, BrickKind, PowerUp } from '../rows.js';
import type { Rules } from '../rules.js';

interface Difficulty {
  label: string;
  lives: [usual: number, most: number];
  paddle: [usual: number, least: number, most: number];
  ball: [from: number, to: number, step: number, seconds: number];
  scoreFactor: number;
  /** No bad bonuses; effects last, and healing waits, four times as long. */
  isGentle?: boolean;
}

// prettier-ignore
export const DIFFICULTIES: Readonly<Record<string, Difficulty>> = {
  kids: { label: 'Kids', lives: [9, 12], paddle: [180, 108, 324], ball: [100, 200, 1.6, 32], scoreFactor: 0.5, isGentle: true },
  'very-easy': { label: 'Very easy', lives: [6, 9], paddle: [108, 72, 216], ball: [150, 300, 1.6, 32], scoreFactor: 0.5 },
  easy: { label: 'Easy', lives: [6, 9], paddle: [72, 36, 180], ball: [240, 400, 1.6, 1.8], scoreFactor: 0.8 },
  medium: { label: 'Medium', lives: [5, 7], paddle: [54, 36, 144], ball: [270, 430, 1.6, 1.8], scoreFactor: 1 },
  hard: { label: 'Hard', lives: [4, 5], paddle: [54, 36, 108], ball: [300, 450, 1.5, 1.8], scoreFactor: 1.3 },
};

export function atDifficulty(rules: Rules, difficulty: Difficulty): Rules {
  const { scoreFactor, isGentle = false } = difficulty;
  const [lives, mostLives] = difficulty.lives;
  const [width, least, most] = difficulty.paddle;
  const [from, to, step, stepSeconds] = difficulty.ball;
  const patience = isGentle ? 4 : 1;

  const adjustBrick = ({ heals, ...row }: BrickKind): BrickKind => ({
    ...row,
    breakPoints: Math.round(row.breakPoints * scoreFactor),
    ...(heals && { heals: { ...heals, firstTicks: heals.firstTicks * patience } }),
  });
  const adjustAction = (action: Action): Action => {
    if (action.kind === 'score')
      return { ...action, points: Math.round(action.points * scoreFactor) };
    return action.kind === 'extendEffects' ? { ...action, ticks: action.ticks * patience } : action;
  };
  const adjustPowerUp = ({ lasts, onCatch, ...row }: PowerUp): PowerUp => ({
    ...row,
    lasts: lasts.kind === 'ticks' ? { ...lasts, count: lasts.count * patience } : lasts,
    onCatch: onCatch.map(adjustAction),
  });

  return {
    ...rules,
    lives,
    mostLives,
    paddles: rules.paddles.map((paddle) => ({ ...paddle, width, widths: { least, most } })),
    ramp: { from, to, step, ticks: Math.round(stepSeconds * TICKS_PER_SECOND) },
    drops: { ...rules.drops, withholdsBad: isGentle },
    bricks: mapRows(rules.bricks, adjustBrick),
    powerUps: mapRows(rules.powerUps, adjustPowerUp),
  };
}

function mapRows<Row>(table: Record<string, Row>, adjust: (row: Row) => Row): Record<string, Row> {
  return Object.fromEntries(Object.entries(table).map(([id, row]) => [id, adjust(row)]));
}
