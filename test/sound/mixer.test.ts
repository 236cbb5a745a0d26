import { expect, test } from 'vitest';
import { createMixer } from '../../src/sound/mixer.js';

test('the mixer adds sounds together, clips them, and goes on where it left off', () => {
  const tones = [{ wave: 'square', pitch: 100, seconds: 0.1 }];
  const mixed = (voices: number, counts: number[]) => {
    const mixer = createMixer(8000);
    for (let voice = 0; voice < voices; voice++) mixer.play(tones);
    return counts.flatMap((count) => [...mixer.take(count)]);
  };
  const one = mixed(1, [900]);
  expect(mixed(1, [300, 600])).toEqual(one);
  expect(mixed(2, [900])[20]).toBeCloseTo(2 * one[20], -1);
  expect(Math.max(...mixed(9, [900]))).toBe(32_767);
});
