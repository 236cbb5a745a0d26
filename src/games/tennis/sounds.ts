import type { OptionValues } from '../../contract/options.js';
import { tune, type Sounds, type Tone } from '../../contract/sounds.js';

const BLEEPS: Sounds = {
  serve: [{ wave: 'square', pitch: 392, to: 784, seconds: 0.14, volume: 0.4 }],
  'left-hit': [{ wave: 'square', pitch: 440, seconds: 0.11, volume: 0.45 }],
  'right-hit': [{ wave: 'square', pitch: 587, seconds: 0.11, volume: 0.45 }],
  wall: [{ wave: 'square', pitch: 220, seconds: 0.07, volume: 0.4 }],
  out: [{ wave: 'square', pitch: 196, to: 82, seconds: 0.4, volume: 0.4 }],
  match: tune('triangle', 0.11, [523, 659, 784, 1047]),
};

/** A racket: the thud of the ball, under a short hiss of strings. */
function pock(pitch: number, volume = 1): Tone[] {
  return [
    { wave: 'sine', pitch, to: 0.55 * pitch, seconds: 0.07, volume },
    { wave: 'noise', pitch: 7000, to: 2500, seconds: 0.025, volume: 0.6 * volume },
  ];
}

const TENNIS: Sounds = {
  serve: [...pock(760, 1.2), { wave: 'noise', pitch: 9000, to: 900, seconds: 0.16, volume: 0.25 }],
  'left-hit': pock(480),
  'right-hit': pock(600),
  wall: [{ wave: 'sine', pitch: 190, to: 120, seconds: 0.08 }],
  out: [0, 0.17, 0.28].map((after) => ({
    wave: 'sine',
    pitch: 160,
    to: 100,
    seconds: 0.08,
    after,
    volume: 1 - 2 * after,
  })),
  // Applause.
  match: Array.from({ length: 28 }, (_, clap) => ({
    wave: 'noise',
    pitch: 3000 + 700 * (clap % 5),
    seconds: 0.05,
    after: 0.3 + 0.045 * clap + 0.013 * (clap % 3),
    volume: 0.55 - clap / 60,
  })),
};

export function sounds(options: OptionValues): Sounds {
  return options.sounds === 'tennis' ? TENNIS : BLEEPS;
}
