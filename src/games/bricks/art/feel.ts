import type { Feel, Reaction } from '../../../contract/feel.js';
import { readBall } from '../../../physics/index.js';
import { centreOf, firstToGo } from '../grid.js';
import type { BrickEvent } from '../events.js';
import type { State } from '../state.js';
import { colourOf } from './bricks.js';

/** A ball this near to the last brick, and closing on it, is about to end the level. */
const CLIMAX_SECONDS = 0.16;

const LOSS: Reaction = { shake: 0.8, rumble: 1, pitch: 'settles' };
const REACTIONS: Partial<Record<BrickEvent['kind'], Reaction>> = {
  paddle: { squashes: true, rumble: 0.25, pitch: 'settles' },
  armour: { shards: { colour: '#c9d1e6', count: 2 } },
  catch: { shards: { colour: '#ffd53d', count: 10 }, rumble: 0.2, showsPoints: true },
  curse: { shards: { colour: '#ff5c6c', count: 10 }, rumble: 0.5 },
  blast: { shards: { colour: '#ffb347', count: 14 }, shake: 0.6, rumble: 0.8 },
  bolt: { shake: 0.4, rumble: 0.5 },
  'life-lost': LOSS,
  lost: LOSS,
  'level-cleared': { shake: 0.5, rumble: 0.6, pitch: 'settles' },
  won: { shards: { colour: '#ffd53d', count: 60 }, shake: 0.5, rumble: 0.6 },
};

export const feel: Feel<State, BrickEvent> = {
  react(kind, brick) {
    if (kind !== 'break' && kind !== 'crack') return REACTIONS[kind];
    const shards = kind === 'break' ? { count: 10, box: brick } : { count: 3 };
    return { shards: { ...shards, colour: colourOf(brick) }, pitch: 'rises', showsPoints: true };
  },
  trail: () => '#bcd4ff',
  isClimax(state) {
    const { bricksLeft, balls, world } = state;
    const last = bricksLeft === 1 && firstToGo(state);
    if (!last || last.hitsLeft > 1) return false;
    const target = centreOf(last);
    return balls.some(({ id }) => {
      const { x, y, vx, vy } = readBall(world, id);
      const seconds = ((target.x - x) * vx + (target.y - y) * vy) / (vx * vx + vy * vy);
      const miss = Math.hypot(x + vx * seconds - target.x, y + vy * seconds - target.y);
      return seconds > 0 && seconds < CLIMAX_SECONDS && miss < last.width / 2;
    });
  },
};
