import { expect, test } from 'vitest';
import { synthesize } from '../../src/sound/synthesize.js';
import { loadRules, RULE_SETS } from '../catalogue.js';

test.each(['sine', 'triangle', 'square'] as const)(
  'a %s tone has its pitch and its delay',
  (wave) => {
    const samples = synthesize([{ wave, pitch: 440, seconds: 1, after: 0.5 }], 44_100);
    const falls = samples.filter((sample, index) => sample < 0 && samples[index - 1] >= 0);
    expect(falls).toHaveLength(440);
    expect(samples.findIndex((sample) => sample !== 0)).toBe(22_051);
  },
);

test.each(RULE_SETS)(
  'the sounds of %s/%s differ, can be heard, and neither clip nor click',
  async (name, rules) => {
    const { game } = await loadRules(name, rules);
    for (const options of [{}, { sounds: 'tennis' }]) {
      const recipes = Object.values(game.sounds(options));
      expect(new Set(recipes.map((tones) => JSON.stringify(tones))).size).toBe(recipes.length);
      for (const tones of recipes) {
        const samples = synthesize(tones, 22_050);
        const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
        expect(peak).toBeGreaterThan(0.05);
        expect(peak).toBeLessThan(1);
        expect(Math.abs(samples[0]) + Math.abs(samples.at(-1))).toBe(0);
      }
    }
  },
);
