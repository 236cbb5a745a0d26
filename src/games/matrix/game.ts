import type { Channel } from '../../contract/channels.js';
import type { Reaction } from '../../contract/feel.js';
import type { Game, Status } from '../../contract/game.js';
import { tune, type Sounds } from '../../contract/sounds.js';
import { draw } from './art/draw.js';
import { createBot } from './bot.js';
import { inspect } from './inspect.js';
import { litRows } from './leds.js';
import { options, setupSchema, type Setup } from './setup.js';
import { FIELD, LAST, PANEL, type State } from './state.js';
import { start, step } from './step.js';

// A piezo buzzer's square waves.
const SOUNDS: Sounds = {
  paddle: [{ wave: 'square', pitch: 880, seconds: 0.07, volume: 0.35 }],
  wall: [{ wave: 'square', pitch: 440, seconds: 0.04, volume: 0.25 }],
  dot: [{ wave: 'square', pitch: 1319, to: 1760, seconds: 0.09, volume: 0.35 }],
  'row-cleared': tune('triangle', 0.06, [880, 1109, 1319, 1760]),
  miss: [{ wave: 'square', pitch: 220, to: 110, seconds: 0.3, volume: 0.35 }],
  lost: tune('triangle', 0.15, [440, 349, 294, 220]),
};

/** Each of the paddle's six places gets as much of a knob's turn. */
const KNOB_SWEEP = { from: PANEL.x + PANEL.pitch, to: PANEL.x + LAST * PANEL.pitch };

// Nothing flies off an LED.
const REACTIONS: Readonly<Record<string, Reaction>> = {
  paddle: { rumble: 0.3, pitch: 'rises' },
  miss: { shake: 0.5, rumble: 0.8, pitch: 'settles' },
  lost: { shake: 0.8, rumble: 1 },
};

export const matrix: Game<Setup, State> = {
  setupSchema,
  seats: () => [{ name: 'Player' }],
  channels,
  start,
  step,
  status,
  fingerprint: ({ random, ball, paddle, dots, speed, scrollTicks }) => [
    ...random.words,
    ball.x,
    ball.y,
    ball.dx,
    ball.dy,
    paddle,
    dots,
    speed,
    scrollTicks,
  ],
  draw,
  lights: litRows,
  sounds: () => SOUNDS,
  feel: { react: (kind) => REACTIONS[kind] },
  marks: { miss: 'loss', lost: 'loss' },
  bot: createBot,
  inspect,
  options,
};

function channels({ control }: Setup): Channel[] {
  const moving = { seat: 0, label: 'Move' };
  return [
    {
      ...moving,
      kind: 'axis',
      name: 'move',
      less: ['KeyA', 'ArrowLeft'],
      more: ['KeyD', 'ArrowRight'],
    },
    control === 'knob'
      ? { ...moving, kind: 'position', name: 'knob', along: 'x', sweep: KNOB_SWEEP }
      : { ...moving, kind: 'encoder', name: 'turn', less: [], more: [], dragUnits: PANEL.pitch },
    { kind: 'button', name: 'serve', seat: 0, label: 'Start', keys: ['Enter', 'Space'], tap: true },
  ];
}

function status({ phase, score, lives }: State): Status {
  const outcome = lives === 0 ? 'lost' : undefined;
  return {
    field: FIELD,
    phase,
    scores: [score],
    lives,
    outcome,
    feat: { label: 'High score', value: score },
  };
}
