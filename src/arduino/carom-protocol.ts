// The protocol of Carom's own sketch.
import { createFrameReader, encodeFrame, PROTOCOL_VERSION } from './frames.js';
import { createSmoother } from './smoothing.js';
import {
  WAKING_MS,
  type Reading,
  type ConnectionState,
  type Protocol,
  type Write,
} from './protocol.js';

/** How often a hello, or a picture that has not changed, is sent again. */
const REPEAT_MS = 100;
/** The sketch reports every 4 ms. */
const SILENCE_MS = 250;
/** More reports than this at once are old news. */
const BACKLOG_REPORTS = 50;
const UNSEEN_KNOB = 0xffff;

export function createCaromProtocol(write: Write, openedMs: number): Protocol {
  const readFrames = createFrameReader();
  const smoothers = [createSmoother(), createSmoother()];
  let state: ConnectionState = 'waking';
  let heardMs = openedMs;
  let polledMs = openedMs;
  let sent = { ms: -Infinity, picture: '' };
  let lastClicks: number | undefined;

  function readReport(payload: DataView): Reading {
    const knobs = smoothers.map((smooth, index) => {
      const reading = payload.getUint16(2 * index);
      return reading === UNSEEN_KNOB ? undefined : smooth(reading);
    });
    const buttons = [0, 1, 2].map((index) => ((payload.getUint8(4) >> index) & 1) === 1);
    const count = payload.getUint8(5);
    // The count wraps round, so the difference is a signed byte.
    const clicks = ((count - (lastClicks ?? count)) << 24) >> 24;
    lastClicks = count;
    return { knobs, buttons, clicks };
  }

  return {
    get state() {
      return state;
    },
    hear(bytes, nowMs) {
      const readings: Reading[] = [];
      for (const { kind, payload } of readFrames(bytes)) {
        heardMs = nowMs;
        if (kind === 'greeting') {
          state = payload.getUint8(0) === PROTOCOL_VERSION ? 'ready' : 'mismatched';
          lastClicks = undefined;
        } else if (state === 'ready') readings.push(readReport(payload));
      }
      if (readings.length <= BACKLOG_REPORTS) return readings;
      return readings.slice(-1);
    },
    poll(nowMs, rows) {
      // While this side was held up, the Arduino's reports were only waiting to be read.
      if (state === 'ready' && nowMs - polledMs > SILENCE_MS) heardMs = nowMs;
      polledMs = nowMs;
      if (state === 'ready' && nowMs - heardMs > SILENCE_MS) state = 'silent';
      if (state === 'waking' && nowMs - openedMs > WAKING_MS) state = 'unanswered';
      const picture = state === 'ready' ? rows.join() : '';
      if (picture !== sent.picture || nowMs - sent.ms >= REPEAT_MS) {
        sent = { ms: nowMs, picture };
        write(state === 'ready' ? encodeFrame('picture', rows) : encodeFrame('hello'));
      }
      return [];
    },
  };
}
