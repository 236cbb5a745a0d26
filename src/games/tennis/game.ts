import type { Game, Status } from '../../contract/game.js';
import type { Inspection } from '../../contract/inspection.js';
import { computerSeats } from '../../contract/seats.js';
import { resultFor } from '../../contract/sides.js';
import { readBall } from '../../physics/index.js';
import { draw } from './art/draw.js';
import { feel } from './art/feel.js';
import { createBot } from './bot.js';
import { channels, SIDE_NAMES } from './channels.js';
import { options, widen } from './options.js';
import { winnerOf } from './score.js';
import { SEATS } from './seats.js';
import { isSolo, setupSchema, type Setup } from './setup.js';
import { sounds } from './sounds.js';
import type { State } from './state.js';
import { start, step } from './step.js';

export const tennis: Game<Setup, State> = {
  setupSchema,
  seats: ({ rules }) => (isSolo(rules) ? [{ name: 'Machine' }, { name: 'Player' }] : SEATS),
  channels,
  start,
  step,
  status,
  fingerprint,
  draw,
  sounds,
  feel,
  widen,
  bot: createBot,
  inspect,
  computerSeats,
  options,
};

function status(state: State): Status {
  const { phase, points, returns, server: turn, size } = state;
  const { rules, seats } = state.setup;
  const { field } = rules;
  if (isSolo(rules)) {
    const lives = rules.match.balls - points[0] - points[1];
    const outcome = phase === 'over' ? 'lost' : undefined;
    return {
      field,
      phase,
      turn,
      scores: [returns],
      lives,
      outcome,
      feat: { label: 'High score', value: returns },
    };
  }
  const winner = winnerOf(rules, points);
  const feat = seats.includes('person')
    ? { label: 'Longest rally', value: state.longestRally }
    : undefined;
  const duel = { field, phase, turn, scores: [...points], feat, settings: { ...size } };
  return winner === undefined ? duel : { ...duel, ...resultFor(seats, winner, SIDE_NAMES) };
}

function fingerprint({ random, world, ball, bats, court, longestRally }: State): number[] {
  const motion = ball === undefined ? undefined : readBall(world, ball);
  return [
    ...random.words,
    ...(motion ? [motion.x, motion.y, motion.vx, motion.vy] : []),
    ...bats.map(({ y }) => y),
    court.width,
    court.height,
    longestRally,
  ];
}

function inspect({ world, bats }: State): Inspection {
  const nameBody: Inspection['nameBody'] = (body) => ({
    name: body === bats[0].body ? 'left bat' : 'right bat',
    role: 'paddle',
  });
  return { world, nameBody };
}
