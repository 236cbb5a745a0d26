// Listens to Pronguino's sketches. Each byte is a whole reading: player one's nibble, then two's.
import { clamp } from '../contract/vectors.js';
import type { Reading, Protocol } from './protocol.js';

/** With so few steps a paddle would jump, so it glides: this long from end to end. */
const SWEEP_MS = 120;
/** A knob between two steps flickers. A quick step back must hold for this long to count. */
const FLICKER_MS = 400;
/** More bytes than this at once are old news: a sketch sends at most ten a second. */
const BACKLOG_BYTES = 4;

interface Knob {
  hear(step: number, nowMs: number): void;
  /** In steps. */
  glide(nowMs: number, mostSteps: number): number | undefined;
}

/** Parts 2 and 3 send a knob as 0 to 15. Later ones send 1 to 7, with the button in bit 3. */
export function createPronguinoProtocol(hasButtons: boolean, openedMs: number): Protocol {
  const [least, steps] = hasButtons ? [1, 6] : [0, 15];
  const knobs = [createKnob(), createKnob()];
  let buttons: boolean[] | undefined;
  let readMs = openedMs;

  function read(nowMs: number): Reading[] {
    const mostSteps = (steps * (nowMs - readMs)) / SWEEP_MS;
    readMs = nowMs;
    const places = knobs.map((knob) => knob.glide(nowMs, mostSteps));
    const shares = places.map((place) => place && clamp(place / steps, 0, 1));
    return buttons ? [{ knobs: shares, buttons, clicks: 0 }] : [];
  }

  return {
    // Later sketches speak only when a control moves, so silence says nothing.
    state: 'ready',
    hear(bytes, nowMs) {
      return [...(bytes.length > BACKLOG_BYTES ? bytes.slice(-1) : bytes)].flatMap((byte) => {
        const nibbles = [byte >> 4, byte & 15];
        const heard = nibbles.map((nibble) => (hasButtons ? nibble & 7 : nibble) - least);
        if (heard.includes(-1)) return [];
        heard.forEach((step, index) => knobs[index]?.hear(step, nowMs));
        buttons = nibbles.map((nibble) => hasButtons && nibble > 7);
        return read(nowMs);
      });
    },
    poll: read,
  };
}

function createKnob(): Knob {
  let heard: { step: number; before?: number; ms: number } | undefined;
  let target = 0;
  let place: number | undefined;
  let trustedFromMs = 0;
  return {
    hear(step, nowMs) {
      if (step === heard?.step) return;
      const isFlicker =
        step === heard?.before &&
        Math.abs(step - heard.step) === 1 &&
        nowMs - heard.ms < FLICKER_MS;
      trustedFromMs = isFlicker ? nowMs + FLICKER_MS : nowMs;
      heard = { step, before: heard?.step, ms: nowMs };
    },
    glide(nowMs, mostSteps) {
      if (!heard) return undefined;
      if (nowMs >= trustedFromMs) target = heard.step;
      place ??= target;
      return (place = clamp(target, place - mostSteps, place + mostSteps));
    },
  };
}
