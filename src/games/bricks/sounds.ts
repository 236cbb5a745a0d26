import { tune, type Sounds } from '../../contract/sounds.js';

export const sounds: Sounds = {
  serve: [{ wave: 'triangle', pitch: 330, to: 660, seconds: 0.12 }],
  paddle: [{ wave: 'triangle', pitch: 392, to: 330, seconds: 0.1 }],
  wall: [{ wave: 'triangle', pitch: 220, seconds: 0.06, volume: 0.7 }],
  armour: [
    { wave: 'sine', pitch: 1245, seconds: 0.09, volume: 0.4 },
    { wave: 'sine', pitch: 1810, seconds: 0.06, volume: 0.3 },
  ],
  crack: [{ wave: 'square', pitch: 523, seconds: 0.06, volume: 0.4 }],
  break: [
    { wave: 'square', pitch: 784, to: 1047, seconds: 0.1, volume: 0.4 },
    { wave: 'noise', pitch: 5000, to: 1500, seconds: 0.12, volume: 0.35 },
  ],
  catch: tune('triangle', 0.05, [659, 880, 1319]),
  curse: tune('square', 0.06, [311, 233]).map((tone) => ({ ...tone, volume: 0.35 })),
  shot: [{ wave: 'square', pitch: 1400, to: 500, seconds: 0.07, volume: 0.2 }],
  blast: [{ wave: 'noise', pitch: 1200, to: 90, seconds: 0.35, volume: 0.9 }],
  bolt: [{ wave: 'noise', pitch: 9000, to: 600, seconds: 0.3, volume: 0.6 }],
  grow: tune('sine', 0.04, [392, 523, 659]),
  heal: [{ wave: 'sine', pitch: 700, to: 940, seconds: 0.08, volume: 0.22 }],
  recall: [{ wave: 'sine', pitch: 1200, to: 400, seconds: 0.3, volume: 0.5 }],
  hurt: [{ wave: 'noise', pitch: 2500, to: 200, seconds: 0.4, volume: 0.8 }],
  'ball-lost': [{ wave: 'triangle', pitch: 262, to: 131, seconds: 0.2, volume: 0.7 }],
  'life-lost': tune('triangle', 0.1, [330, 262, 196]),
  'level-cleared': tune('triangle', 0.08, [523, 659, 784, 1047]),
  won: tune('triangle', 0.11, [523, 659, 784, 1047, 784, 1047, 1319]),
  lost: tune('triangle', 0.16, [392, 330, 262, 196]),
};
