import type { Reaction } from '../../contract/feel.js';
import type { Game, Status } from '../../contract/game.js';
import type { Inspection } from '../../contract/inspection.js';
import { computerSeats } from '../../contract/seats.js';
import { resultFor, SIDES } from '../../contract/sides.js';
import { tune, type Sounds } from '../../contract/sounds.js';
import { draw } from './art/draw.js';
import { createBot } from './bot.js';
import { CHANNELS } from './channels.js';
import { layMove } from './move.js';
import { SEATS } from './seats.js';
import { FIELD, options, PLAYER_NAMES, setupSchema, type Setup } from './setup.js';
import { shipsLeft, type State } from './state.js';
import { start, step } from './step.js';

const SOUNDS: Sounds = {
  flick: [{ wave: 'noise', pitch: 9000, to: 5000, seconds: 0.25, volume: 0.35 }],
  'ship-destroyed': [
    { wave: 'noise', pitch: 2200, to: 250, seconds: 0.35, volume: 0.7 },
    { wave: 'sine', pitch: 140, to: 60, seconds: 0.25 },
  ],
  asteroid: [{ wave: 'triangle', pitch: 150, to: 90, seconds: 0.15 }],
  edge: [{ wave: 'triangle', pitch: 300, seconds: 0.05, volume: 0.6 }],
  won: tune('triangle', 0.12, [392, 523, 659, 784]),
};

const REACTIONS: Readonly<Record<string, Reaction>> = {
  'ship-destroyed': {
    shards: { colour: '#3d4150', count: 24 },
    shake: 0.7,
    rumble: 0.8,
    pitch: 'rises',
  },
  asteroid: { shards: { colour: '#6a7184', count: 8 }, shake: 0.4, rumble: 0.5 },
  flick: { pitch: 'settles' },
};

export const pencil: Game<Setup, State> = {
  setupSchema,
  seats: () => SEATS,
  channels: () => CHANNELS,
  start,
  step,
  status,
  fingerprint,
  draw,
  sounds: () => SOUNDS,
  feel: { react: (kind) => REACTIONS[kind] },
  marks: { 'ship-destroyed': 'point' },
  bot: createBot,
  inspect,
  computerSeats,
  options,
};

function status(state: State): Status {
  const { phase, turn, winner } = state;
  const { seats } = state.setup;
  const scores = SIDES.map((side) => shipsLeft(state, side));
  const value = winner !== undefined && seats[winner] === 'person' ? shipsLeft(state, winner) : 0;
  const feat = seats.includes('person') ? { label: 'Most ships left in a win', value } : undefined;
  const sheet = { field: FIELD, phase, turn, scores, feat };
  return winner === undefined ? sheet : { ...sheet, ...resultFor(seats, winner, PLAYER_NAMES) };
}

function fingerprint({ ships, asteroids, picked, skips, strokes, turnPhase }: State): number[] {
  return [
    ...ships.flatMap(({ x, y, heading, isAlive }) => [
      x,
      y,
      heading.vx,
      heading.vy,
      Number(isAlive),
    ]),
    ...asteroids.flatMap(({ x, y }) => [x, y]),
    picked,
    ...skips.map(Number),
    strokes.length,
    turnPhase.kind === 'strength' ? turnPhase.ticks : -1,
  ];
}

function inspect(state: State): Inspection {
  const { world, shipOfBody, stationBody } =
    state.turnPhase.kind === 'move' ? state.turnPhase : layMove(state, 0);
  return {
    world,
    nameBody(body) {
      const ship = state.ships[shipOfBody[body] ?? -1];
      // Like a brick, a ship is broken by a hit.
      if (ship) return { name: `${PLAYER_NAMES[ship.side].toLowerCase()} ship`, role: 'brick' };
      return { name: body === stationBody ? 'station' : 'asteroid', role: 'obstacle' };
    },
  };
}
