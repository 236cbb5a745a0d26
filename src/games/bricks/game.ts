import type { Game, Status } from '../../contract/game.js';
import type { Inspection } from '../../contract/inspection.js';
import { readBall } from '../../physics/index.js';
import { draw } from './art/draw.js';
import { brickOfBody } from './board.js';
import { createBot } from './bot.js';
import { channels } from './channels.js';
import { rowOf } from './rules.js';
import { setupSchema, type Setup } from './setup.js';
import { sounds } from './sounds.js';
import type { State } from './state.js';
import { start, step } from './step.js';

export const bricks: Game<Setup, State> = {
  setupSchema,
  channels,
  start,
  step,
  status,
  fingerprint,
  draw,
  sounds: () => sounds,
  bot: createBot,
  inspect,
  levels: {
    titles: ({ levels }) => levels.map(({ title }) => title),
    select: (setup, first, last) => ({ ...setup, first, last }),
  },
};

function status({ setup, phase, score, lives, level, outcome }: State): Status {
  const feat = { label: 'High score', value: score };
  return {
    field: setup.rules.field,
    phase,
    scores: [score],
    lives,
    level: level + 1,
    outcome,
    feat,
  };
}

function fingerprint(state: State): number[] {
  return [
    ...state.random.words,
    ...state.balls.flatMap(({ id }) => {
      const { x, y, vx, vy } = readBall(state.world, id);
      return [x, y, vx, vy];
    }),
    ...state.paddles.flatMap(({ x, width }) => [x, width]),
    ...state.bricks.flatMap((brick) => (brick ? [brick.column, brick.row, brick.hitsLeft] : [])),
    ...state.drops.flatMap(({ x, y }) => [x, y]),
    ...state.effects.map(({ left }) => left),
  ];
}

function inspect(state: State): Inspection {
  return {
    world: state.world,
    nameBody(body) {
      const seat = state.paddles.findIndex((paddle) => paddle.body === body);
      const brick = brickOfBody(state, body);
      if (!brick) return seat < 0 ? undefined : { name: `paddle ${seat + 1}`, role: 'paddle' };
      const place = `row ${brick.row + 1} column ${brick.column + 1}`;
      const isSolid = rowOf(state.setup.rules.bricks, brick.brick).armour > 0;
      return isSolid
        ? { name: `solid ${place}`, role: 'obstacle' }
        : { name: `brick ${place}`, role: 'brick' };
    },
  };
}
