import { afterEach, expect, test, vi } from 'vitest';
import { createAudioSession } from '../../../src/platform/browser/audio-session.js';
import { createWakeLock } from '../../../src/platform/browser/wake-lock.js';

afterEach(() => vi.unstubAllGlobals());

const settle = () => new Promise((resolve) => setTimeout(resolve));

test('the screen is held on while it is wanted and in sight, by one lock at a time', async () => {
  const document = Object.assign(new EventTarget(), { hidden: false });
  let held = 0;
  const request = async () => (held++, { release: async () => held-- });
  vi.stubGlobal('document', document);
  vi.stubGlobal('navigator', { wakeLock: { request } });
  const mounted = new AbortController();
  const keepAwake = createWakeLock(mounted.signal);
  const setHidden = (hidden) =>
    Object.assign(document, { hidden }).dispatchEvent(new Event('visibilitychange'));
  const counts = [];
  for (const change of [
    () => [true, true].forEach(keepAwake),
    () => setHidden(true),
    () => setHidden(false),
    () => [false, true, false].forEach(keepAwake),
    () => keepAwake(true),
    () => mounted.abort(),
  ]) {
    change();
    await settle();
    counts.push(held);
  }
  expect(counts).toEqual([1, 0, 1, 0, 1, 0]);
});

test('essential sound overrides the silent switch, and the page then gets its own choice back', () => {
  const audioSession = { type: 'ambient' };
  vi.stubGlobal('navigator', { audioSession });
  const mounted = new AbortController();
  const insist = createAudioSession(mounted.signal);
  const types = [false, true, true, false, true].map((each) => (insist(each), audioSession.type));
  expect(types).toEqual(['ambient', 'playback', 'playback', 'ambient', 'playback']);
  mounted.abort();
  expect(audioSession.type).toBe('ambient');
});
