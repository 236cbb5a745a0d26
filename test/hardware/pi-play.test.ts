// The real command, on kernel-format events and framebuffer files. It leaves its frames as
// pictures in test-results/pi, to be looked at.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { lacks } from '../../scripts/needs.js';
import { findPale, pngOf, screenOf } from './evdev.js';
import { createPi, PITFT } from './pi.js';

test.skipIf(lacks('pi')).each([
  ['RGB565', PITFT, 0],
  ['32 bits with padded rows', { ...PITFT, bus: 'gpu', bits: 32 }, 64],
])(
  'three buttons play from the list through level 1, in %s',
  async (_, kind, padding) => {
    const pi = createPi();
    const screen = pi.addScreen(kind, { padding });
    const buttons = Object.values(pi.addButtons());
    mkdirSync(pi.at('frames'));
    const { status, stderr } = await pi.finish(['pi'], {
      node: ['--import', './test/hardware/hand.js'],
      env: { HAND: JSON.stringify({ format: screen.format, frames: pi.at('frames') }) },
      files: [...buttons, screen].map(({ file }) => file),
    });

    mkdirSync('test-results/pi', { recursive: true });
    const frames = readdirSync(pi.at('frames')).map((name) => {
      const frame = screenOf(readFileSync(pi.at(`frames/${name}`)), screen.format);
      writeFileSync(
        `test-results/pi/${kind.bits}-${name.slice(0, -4)}.png`,
        pngOf(frame, createCanvas),
      );
      return frame;
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(JSON.parse(pi.read('data/carom/best+bricks+pibreaker.json')).value.usual).toBe(5);
    expect(screen.isAsFound()).toBe(true);

    const levelTwo = frames[3];
    const strongest = (y: number) => {
      const colour = levelTwo.pixel(3, y);
      return 'rgb'[colour.indexOf(Math.max(...colour))];
    };
    expect([20, 32, 44].map(strongest).join('')).toBe('rgb');
    expect(findPale(levelTwo, 317, 318).count).toBeGreaterThanOrEqual(39);
  },
  120_000,
);
