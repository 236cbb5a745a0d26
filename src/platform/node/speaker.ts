// Sound through ALSA's aplay. Without it, or when it fails, there is silence.
import { spawn } from 'node:child_process';
import type { Writable } from 'node:stream';
import type { Tone } from '../../contract/sounds.js';
import { createMixer } from '../../sound/mixer.js';

const SAMPLE_RATE = 22_050;
const BUFFER_MS = 60;
/** The stream rests after this much quiet, so the card's clock never drifts far from ours. */
const REST_MS = 5000;
const RETRY_MS = 30_000;
export const APLAY =
  `-q -t raw -f S16_LE -c 1 -r ${SAMPLE_RATE} -B ${BUFFER_MS}000 -F 15000 -`.split(' ');

export interface Speaker {
  play: (tones: readonly Tone[]) => void;
  /** Call it with each frame. */
  feed(nowMs: number): void;
}

export function createSpeaker(signal: AbortSignal): Speaker {
  const mixer = createMixer(SAMPLE_RATE);
  let stream: Writable | undefined;
  let startedMs = -Infinity;
  let fedUntilMs = -Infinity;
  let restMs = -Infinity;
  let hasNewSound = false;

  return {
    play(tones) {
      mixer.play(tones);
      hasNewSound = true;
    },
    feed(nowMs) {
      if (hasNewSound) restMs = nowMs + REST_MS;
      // A device may have been busy, or plugged in since.
      if (!stream?.writable && nowMs - startedMs > RETRY_MS && (hasNewSound || !stream))
        [stream, startedMs] = [startAplay(signal), nowMs];
      hasNewSound = false;
      if (nowMs > restMs || !stream?.writable || stream.writableNeedDrain) return;
      // aplay starts only with a full buffer. Time that was missed is not made up for.
      fedUntilMs = Math.max(fedUntilMs, nowMs);
      const count = Math.floor(((nowMs + BUFFER_MS - fedUntilMs) * SAMPLE_RATE) / 1000);
      fedUntilMs += (1000 * count) / SAMPLE_RATE;
      if (count > 0) stream.write(new Uint8Array(mixer.take(count).buffer));
    },
  };
}

function startAplay(signal: AbortSignal): Writable {
  const aplay = spawn('aplay', APLAY, { stdio: ['pipe', 'ignore', 'ignore'], signal });
  for (const emitter of [aplay, aplay.stdin]) emitter.on('error', () => aplay.stdin.destroy());
  return aplay.stdin;
}
