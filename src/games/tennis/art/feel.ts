import type { Feel, Reaction } from '../../../contract/feel.js';
import { otherSide } from '../../../contract/sides.js';
import { readBall } from '../../../physics/index.js';
import { faceX, outward } from '../bats.js';
import { winnerOf } from '../score.js';
import { batLength } from '../setup.js';
import type { State } from '../state.js';
import { skinFor } from './skins.js';

/** Too late for the player to do anything with the time that it gives. */
const CLIMAX_SECONDS = 0.05;

const HIT: Reaction = {
  shards: { colour: '#ffb020', count: 5 },
  squashes: true,
  rumble: 0.3,
  pitch: 'rises',
};
const REACTIONS: Readonly<Record<string, Reaction>> = {
  'left-hit': HIT,
  'right-hit': HIT,
  out: { shards: { colour: '#ff5252', count: 20 }, shake: 0.6, rumble: 0.8, pitch: 'settles' },
  match: { shards: { colour: '#ffb020', count: 50 }, shake: 0.9, rumble: 1 },
};

export const feel: Feel<State> = {
  react: (kind) => REACTIONS[kind],
  trail: ({ setup }, look) => skinFor(setup.rules, look).ball,
  isClimax({ ball, world, court, points, bats, setup: { rules } }) {
    if (ball === undefined) return false;
    const { x, y, vx } = readBall(world, ball);
    const scorer = vx > 0 ? 0 : 1;
    const side = otherSide(scorer);
    const after = [points[0] + 1 - scorer, points[1] + scorer] as const;
    const isNear =
      ((x - faceX(rules, court, side)) * outward(side)) / Math.abs(vx) < CLIMAX_SECONDS;
    const isMissed = Math.abs(y - bats[side].y) > batLength(rules, side) / 2;
    return isNear && isMissed && winnerOf(rules, after) !== undefined;
  },
};
