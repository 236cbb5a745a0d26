// Adds sounds together into one stream, for a host that has no mixer of its own.
import type { Tone } from '../contract/sounds.js';
import { clamp } from '../contract/vectors.js';
import { synthesize } from './synthesize.js';

const MOST_VOICES = 16;
const FULL_SAMPLE = 32_767;

export interface Mixer {
  play(tones: readonly Tone[]): void;
  /** The next `count` samples. */
  take(count: number): Int16Array;
}

export function createMixer(sampleRate: number): Mixer {
  const made = new WeakMap<readonly Tone[], Float32Array>();
  let voices: Float32Array[] = [];
  return {
    play(tones) {
      const samples = made.get(tones) ?? synthesize(tones, sampleRate);
      made.set(tones, samples);
      voices = [...voices.slice(1 - MOST_VOICES), samples];
    },
    take(count) {
      const mixed = new Int16Array(count);
      for (let at = 0; at < count && voices.length > 0; at++) {
        let sum = 0;
        for (const voice of voices) sum += voice[at] ?? 0;
        mixed[at] = clamp(sum, -1, 1) * FULL_SAMPLE;
      }
      voices = voices.map((voice) => voice.subarray(count)).filter(({ length }) => length > 0);
      return mixed;
    },
  };
}
