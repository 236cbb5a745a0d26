import type { Channel } from '../../contract/channels.js';
import type { Game } from '../../contract/game.js';
import type { Sounds } from '../../contract/sounds.js';
import { readBall } from '../../physics/index.js';
import { draw } from './art/draw.js';
import { createBot } from './bot.js';
import { FIELD, options, SETTING_NAMES, SETTINGS, setupSchema, type Setup } from './setup.js';
import { start, step, type State } from './step.js';

const CHANNELS: readonly Channel[] = [
  { kind: 'button', name: 'serve', seat: 0, label: 'Start', keys: ['Enter', 'Space'], tap: true },
  {
    kind: 'encoder',
    name: 'widen',
    seat: 0,
    label: 'Resize',
    less: ['ArrowLeft'],
    more: ['ArrowRight'],
  },
  {
    kind: 'encoder',
    name: 'heighten',
    seat: 0,
    label: 'Resize',
    less: ['ArrowDown'],
    more: ['ArrowUp'],
  },
  ...SETTING_NAMES.map((name): Channel => ({
    kind: 'setting',
    name,
    seat: 0,
    label: SETTINGS[name].label,
  })),
];

// Soft, since a full box sounds in every frame.
const SOUNDS: Sounds = {
  wall: [{ wave: 'sine', pitch: 660, to: 590, seconds: 0.06, volume: 0.45 }],
  floor: [{ wave: 'sine', pitch: 440, to: 392, seconds: 0.06, volume: 0.45 }],
};

export const bounce: Game<Setup, State> = {
  setupSchema,
  seats: () => [{ name: 'Player' }],
  channels: () => CHANNELS,
  start,
  step,
  status: ({ phase, bounces, settings }) => ({ field: FIELD, phase, scores: [bounces], settings }),
  fingerprint,
  draw,
  sounds: () => SOUNDS,
  bot: createBot,
  inspect: ({ world }) => ({ world, nameBody: () => undefined }),
  options,
};

function fingerprint({ random, settings, world, speedFactors }: State): number[] {
  const balls = speedFactors.flatMap((_, ball) => {
    const { x, y, vx, vy } = readBall(world, ball);
    return [x, y, vx, vy];
  });
  return [...random.words, ...SETTING_NAMES.map((name) => settings[name]), ...balls];
}
