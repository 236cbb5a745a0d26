// The conversation with Carom's own sketch.
import { createFrameReader, encodeFrame, PROTOCOL_VERSION } from './frames.js';
import { createSteadier } from './steady.js';
import { WAKING_MS, type Reading, type Standing, type Talk, type Write } from './talk.js';

/** How often a hello, or a picture that has not changed, is sent again. */
const REPEAT_MS = 100;
/** The sketch reports every 4 ms. */
const SILENCE_MS = 250;
/** More reports than this at once are old news. */
const BACKLOG_REPORTS = 50;
const UNSEEN_KNOB = 0xffff;

export function talkToCarom(write: Write, openedMs: number): Talk {
  const readFrames = createFrameReader();
  const steadiers = [createSteadier(), createSteadier()];
  let standing: Standing = 'waking';
  let heardMs = openedMs;
  let polledMs = openedMs;
  let sent = { ms: -Infinity, picture: '' };
  let lastClicks: number | undefined;

  function readReport(payload: DataView): Reading {
    const knobs = steadiers.map((steady, index) => {
      const reading = payload.getUint16(2 * index);
      return reading === UNSEEN_KNOB ? undefined : steady(reading);
    });
    const buttons = [0, 1, 2].map((index) => ((payload.getUint8(4) >> index) & 1) === 1);
    const count = payload.getUint8(5);
    // The count wraps round, so the difference is a signed byte.
    const clicks = ((count - (lastClicks ?? count)) << 24) >> 24;
    lastClicks = count;
    return { knobs, buttons, clicks };
  }

  return {
    get standing() {
      return standing;
    },
    hear(bytes, nowMs) {
      const readings: Reading[] = [];
      for (const { kind, payload } of readFrames(bytes)) {
        heardMs = nowMs;
        if (kind === 'greeting') {
          standing = payload.getUint8(0) === PROTOCOL_VERSION ? 'ready' : 'mismatched';
          lastClicks = undefined;
        } else if (standing === 'ready') readings.push(readReport(payload));
      }
      if (readings.length <= BACKLOG_REPORTS) return readings;
      return readings.slice(-1);
    },
    poll(nowMs, rows) {
      // While this side was held up, the board's reports were only waiting to be read.
      if (standing === 'ready' && nowMs - polledMs > SILENCE_MS) heardMs = nowMs;
      polledMs = nowMs;
      if (standing === 'ready' && nowMs - heardMs > SILENCE_MS) standing = 'silent';
      if (standing === 'waking' && nowMs - openedMs > WAKING_MS) standing = 'unanswered';
      const picture = standing === 'ready' ? rows.join() : '';
      if (picture !== sent.picture || nowMs - sent.ms >= REPEAT_MS) {
        sent = { ms: nowMs, picture };
        write(standing === 'ready' ? encodeFrame('picture', rows) : encodeFrame('hello'));
      }
      return [];
    },
  };
}
