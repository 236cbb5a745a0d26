// It leaves a picture of the cards in test-results/pi, to be looked at.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { lacks } from '../../scripts/needs.js';
import { pngOf, screenOf } from './evdev.js';
import { createPi, PITFT } from './pi.js';

test.skipIf(lacks('pi'))(
  'three buttons take a card, which a held or doubled Select does not, and the choice is recorded',
  async () => {
    const pi = createPi();
    const screen = pi.addScreen(PITFT);
    const files = [...Object.values(pi.addButtons()), screen].map(({ file }) => file);
    const [{ format }, picture] = [screen, pi.at('cards.raw')];
    async function play(isReturning: boolean) {
      const { status, stdout, stderr } = await pi.finish(
        ['pi', '--game', 'test/own-games/three-cards.js'],
        {
          node: ['--import', './test/hardware/card-player.js'],
          env: { CARDS: JSON.stringify({ format, picture, isReturning }) },
          files,
        },
      );
      expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
      const sights = stdout.trim().split('\n');
      return sights.map((sight) => JSON.parse(sight).words.join(' | '));
    }

    const [afterHeld, afterDoubled] = await play(false);
    mkdirSync('test-results/pi', { recursive: true });
    const cards = screenOf(readFileSync(picture), format);
    writeFileSync('test-results/pi/cards.png', pngOf(cards, createCanvas));
    expect(afterHeld).toMatch(/Cards: none \| Take a card/);
    expect(afterDoubled).toMatch(/Cards: Double \| Take a card/);

    // A saved game is its inputs, played again.
    const [resumed, taken] = await play(true);
    expect(resumed).toMatch(/Cards: Double \| Take a card/);
    expect(taken).toMatch(/Cards: Double, Gift/);
  },
  60_000,
);
