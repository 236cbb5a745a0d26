import type { Tone, Voice } from '../../contract/sounds.js';
import { synthesize } from '../../sound/synthesize.js';

export interface Speaker {
  play(tones: readonly Tone[], voice?: Voice): void;
}

/** Browsers start sound, and restart it after a locked screen, only inside one of these. */
const GESTURES = ['keydown', 'pointerdown', 'pointerup'];

export function createSpeaker(signal: AbortSignal): Speaker {
  let audio: AudioContext | undefined;
  const buffers = new Map<readonly Tone[], AudioBuffer>();

  function wake(): void {
    audio ??= new AudioContext({ latencyHint: 'interactive' });
    if (audio.state !== 'running') void audio.resume();
  }
  for (const gesture of GESTURES) addEventListener(gesture, wake, { signal, capture: true });
  // The click that opened this game counts too.
  if (navigator.userActivation.hasBeenActive) wake();
  signal.addEventListener('abort', () => void audio?.close());

  function bufferFor(tones: readonly Tone[], context: AudioContext): AudioBuffer {
    const known = buffers.get(tones);
    if (known) return known;
    const samples = synthesize(tones, context.sampleRate);
    const buffer = context.createBuffer(1, samples.length, context.sampleRate);
    buffer.copyToChannel(samples, 0);
    buffers.set(tones, buffer);
    return buffer;
  }

  return {
    play(tones, { pan, pitch } = { pan: 0, pitch: 1 }) {
      // A suspended context would save its sounds up, and play them all at once.
      if (audio?.state !== 'running') return;
      const source = new AudioBufferSourceNode(audio, {
        buffer: bufferFor(tones, audio),
        playbackRate: pitch,
      });
      source.connect(new StereoPannerNode(audio, { pan })).connect(audio.destination);
      source.start();
    },
  };
}
