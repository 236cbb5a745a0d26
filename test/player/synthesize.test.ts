import { expect, test } from 'vitest';
import { sounds } from '../../src/games/bricks/sounds.js';
import { synthesize } from '../../src/sound/synthesize.js';

test.each(['sine', 'triangle', 'square'] as const)(
  'a %s tone has its pitch and its delay',
  (wave) => {
    const samples = synthesize([{ wave, pitch: 440, seconds: 1, after: 0.5 }], 44_100);
    const falls = samples.filter((sample, index) => sample < 0 && samples[index - 1] >= 0);
    expect(falls).toHaveLength(440);
    expect(samples.findIndex((sample) => sample !== 0)).toBe(22_051);
  },
);

test.each(Object.keys(sounds))('"%s" can be heard, and neither clips nor clicks', (kind) => {
  const samples = synthesize(sounds[kind], 22_050);
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  expect(peak).toBeGreaterThan(0.05);
  expect(peak).toBeLessThan(1);
  expect(Math.abs(samples[0]) + Math.abs(samples.at(-1))).toBe(0);
});
