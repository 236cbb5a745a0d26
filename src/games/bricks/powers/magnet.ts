import * as v from 'valibot';
import { TICK_SECONDS } from '../../../contract/game.js';
import { clamp } from '../../../contract/vectors.js';
import { fallsToward } from '../drops.js';
import { defineMechanism } from '../mechanism.js';
import { rowOf, speed } from '../rows.js';

/** It pulls the good power-ups toward the paddle, or else the bad. */
export const magnet = defineMechanism(
  'magnet',
  { pullsBad: v.boolean(), speed },
  {
    onFall(state, { power }, drop) {
      const { isBad = false, resistsMagnets } = rowOf(state.setup.rules.powerUps, drop.powerUp);
      const paddle = state.paddles.find((each) => fallsToward(drop, each));
      if (!paddle || resistsMagnets || isBad !== power.pullsBad) return;
      const stride = power.speed * TICK_SECONDS;
      drop.x = clamp(paddle.x, drop.x - stride, drop.x + stride);
    },
  },
);
