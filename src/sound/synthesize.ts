// Makes a sound's recipe into samples, for any host to play.
import { createRandom, randomBetween } from '../contract/random.js';
import type { Tone } from '../contract/sounds.js';

/** Leaves room for several sounds at once. */
const LOUDNESS = 0.3;
/** A note that started at full height would click. */
const ATTACK_SECONDS = 0.002;

export function synthesize(tones: readonly Tone[], sampleRate: number): Float32Array<ArrayBuffer> {
  const seconds = Math.max(0, ...tones.map((tone) => (tone.after ?? 0) + tone.seconds));
  const samples = new Float32Array(Math.ceil(seconds * sampleRate) + 1);
  for (const tone of tones) addTone(samples, tone, sampleRate);
  return samples;
}

function addTone(samples: Float32Array, tone: Tone, sampleRate: number): void {
  const { pitch, to = pitch, seconds, after = 0, volume = 1 } = tone;
  const wave = waveOf(tone.wave);
  const first = Math.floor(after * sampleRate);
  const count = Math.floor(seconds * sampleRate);
  let cycles = 0;
  for (let index = 0; index < count; index++) {
    const progress = index / count;
    const envelope = Math.min(1, index / sampleRate / ATTACK_SECONDS) * (1 - progress) ** 2;
    const sample = wave(cycles) * envelope * volume * LOUDNESS;
    samples[first + index] = (samples[first + index] ?? 0) + sample;
    cycles += (pitch * (to / pitch) ** progress) / sampleRate;
  }
}

function waveOf(wave: Tone['wave']): (cycles: number) => number {
  switch (wave) {
    case 'sine':
      return (cycles) => Math.sin(2 * Math.PI * cycles);
    case 'triangle':
      return (cycles) => 4 * Math.abs(((cycles + 0.75) % 1) - 0.5) - 1;
    case 'square':
      return (cycles) => (cycles % 1 < 0.5 ? 1 : -1);
    case 'noise': {
      const random = createRandom(0);
      const levels: number[] = [];
      return (cycles) => (levels[Math.floor(cycles)] ??= randomBetween(random, -1, 1));
    }
  }
}
