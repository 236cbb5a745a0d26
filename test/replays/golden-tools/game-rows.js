// The rows that belong to one game. `wanted` lists them for a set-up. `watch` gives a function that
// is called after each tick of a golden, and that calls `reach` with each row that it sees.
import { bricks } from './brick-rows.js';

const DUEL_ENDS = [
  'won',
  'lost',
  'ended by the last ball',
  'ended by reaching the score',
  'ended past the last ball',
  'ended past the score',
  'ended after deuce',
];

const tennis = {
  wanted: ({ rules }) => (rules.sides[0].isMachine ? ['lost'] : DUEL_ENDS),
  watch({ setup, reach }) {
    const { balls, firstTo, hasCalls } = setup.rules.match;
    return ({ phase, points: [left, right] }) => {
      if (phase !== 'over') return;
      const isPast = firstTo > 0 ? Math.max(left, right) > firstTo : left + right > balls;
      if (hasCalls) return isPast && reach('ended after deuce');
      if (firstTo > 0) reach(isPast ? 'ended past the score' : 'ended by reaching the score');
      else reach(isPast ? 'ended past the last ball' : 'ended by the last ball');
    };
  },
};

const pencil = {
  wanted: () => [
    'won',
    'lost',
    'foe sunk',
    'own ship sunk',
    'crash into the station',
    'turn missed',
    'ended by sinking the last foe',
    'ended by losing the last ship',
  ],
  watch({ reach }) {
    let before;
    return ({ ships, turn, picked, skipped, winner }) => {
      ships.forEach(({ isAlive, side }, index) => {
        if (isAlive || !before?.alive[index]) return;
        if (index === before.picked) reach('crash into the station');
        else reach(side === before.turn ? 'own ship sunk' : 'foe sunk');
      });
      if (skipped !== undefined) reach('turn missed');
      if (winner !== undefined)
        reach(winner === turn ? 'ended by sinking the last foe' : 'ended by losing the last ship');
      before = { turn, picked, alive: ships.map(({ isAlive }) => isAlive) };
    };
  },
};

const matrix = {
  wanted: ({ dots }) => ['lost', 'ball rolls along the top', ...(dots ? ['top speed'] : [])],
  watch:
    ({ setup, reach }) =>
    ({ ball, speed }) => {
      if (ball.dy === 0) reach('ball rolls along the top');
      if (speed === setup.dots?.mostSpeed) reach('top speed');
    },
};

export const GAME_ROWS = { bricks, tennis, pencil, matrix };
