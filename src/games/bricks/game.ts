import type { Game, Status } from '../../contract/game.js';
import type { Inspection } from '../../contract/inspection.js';
import { readBall } from '../../physics/index.js';
import { draw } from './art/draw.js';
import { feel } from './art/feel.js';
import type { Themes } from './art/theme.js';
import { brickOfBody, hasToGo } from './grid.js';
import { createBot } from './bot/bot.js';
import { channels, computerSeats } from './channels.js';
import { levelNumber, levels, resultOf } from './levels.js';
import type { BrickEvent } from './events.js';
import type { Mechanisms } from './mechanism.js';
import { options, widen } from './options.js';
import { hasChange, REVISION } from './revisions.js';
import type { Rules } from './rules.js';
import { seatsOf } from './seats.js';
import { setupSchemaWith } from './setup-schema.js';
import type { Level, Setup } from './setup.js';
import { sounds } from './sounds.js';
import type { State } from './state.js';
import { start, step } from './step.js';
import { fineOf } from './ways-out.js';

export const createBricks = (
  themes: Themes,
  mechanisms: Mechanisms,
): Game<Setup, State, BrickEvent> => ({
  setupSchema: setupSchemaWith(mechanisms),
  seats: seatsOf,
  channels: (setup) => channels(setup, mechanisms),
  start,
  step: (state, inputs, emit) => step(state, { inputs, emit, mechanisms }),
  status,
  fingerprint,
  draw: (surface, state, look, alpha) => draw(surface, state, look, alpha, themes, mechanisms),
  sounds: () => sounds,
  feel,
  marks: { 'ball-lost': 'loss', 'life-lost': 'loss', lost: 'loss' },
  widen,
  withScores: (state, [score = 0]) => ({ ...state, score }),
  bot: (seat, seed) => createBot(seat, seed, mechanisms),
  inspect,
  computerSeats,
  levels,
  options,
});

export function setupOf(rules: Rules, all: Level[]): Setup {
  return { revision: REVISION, rules, levels: all, first: 0, last: all.length - 1 };
}

function status(state: State): Status {
  const { setup, phase, score, lives, outcome, tally } = state;
  const feat = { label: 'High score', value: score };
  return {
    field: setup.rules.field,
    phase,
    scores: [score],
    lives,
    level: levelNumber(state),
    turn: hasChange(setup, 'turnNamesHolder') ? holderOf(state) : undefined,
    outcome,
    tally,
    feat,
    remarks: fineOf(state),
    ...resultOf(state),
  };
}

/** The seat that has a ball to launch. */
function holderOf({ phase, server, heldBalls }: State): number | undefined {
  if (phase === 'serving') return server;
  return phase === 'playing' ? heldBalls[0]?.seat : undefined;
}

function fingerprint(state: State): number[] {
  return [
    ...state.random.words,
    ...[...state.balls.map(({ id }) => id), ...state.shots].flatMap((id) => {
      const { x, y, vx, vy } = readBall(state.world, id);
      return [x, y, vx, vy];
    }),
    ...state.paddles.flatMap(({ x, width }) => [x, width]),
    ...state.bricks.flatMap((brick) => (brick ? [brick.column, brick.row, brick.hitsLeft] : [])),
    ...state.drops.flatMap(({ x, y }) => [x, y]),
    ...state.effects.flatMap(({ left, memory = [] }) => [left, ...memory]),
    ...state.heldBalls.flatMap(({ seat, offset, homing }) => [seat, offset, homing?.x ?? 0]),
    ...state.fuses.map(({ tick }) => tick),
  ];
}

function inspect(state: State): Inspection {
  return {
    world: state.world,
    nameBody(body) {
      const seat = state.paddles.findIndex((paddle) => paddle.body === body);
      const brick = brickOfBody(state, body);
      if (state.floor?.bodies.includes(body)) return { name: 'floor', role: 'obstacle' };
      if (!brick) return seat < 0 ? undefined : { name: `paddle ${seat + 1}`, role: 'paddle' };
      const place = `row ${brick.row + 1} column ${brick.column + 1}`;
      const isSolid = !hasToGo(state.setup.rules, brick);
      return isSolid
        ? { name: `solid ${place}`, role: 'obstacle' }
        : { name: `brick ${place}`, role: 'brick' };
    },
  };
}
