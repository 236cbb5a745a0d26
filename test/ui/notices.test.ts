import { afterEach, expect, test, vi } from 'vitest';
import { guardLeaving, hasUnsavedWork, mayLeave } from '../../src/ui/leave-guard.js';
import { createNotices } from '../../src/ui/notices.js';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('news goes away by itself, and a trouble only when it is mended', () => {
  vi.useFakeTimers();
  const notices = createNotices(() => undefined);
  const texts = () => notices.shown.map(({ text }) => text);
  notices.tell('Copied.');
  notices.tell('Saved.', 'file');
  notices.notify('Not saved.', 'file');
  vi.advanceTimersByTime(3000);
  expect(texts()).toEqual(['Copied.', 'Not saved.']);
  vi.runAllTimers();
  expect(texts()).toEqual(['Not saved.']);
  notices.withdraw('file');
  expect(texts()).toEqual([]);
});

test('leaving asks about what it would lose, for only as long as there is any', () => {
  const window = new EventTarget();
  const confirm = vi.fn(() => false);
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('confirm', confirm);
  const mayClose = () => {
    const event = new Event('beforeunload', { cancelable: true });
    Object.defineProperty(event, 'returnValue', { writable: true });
    return window.dispatchEvent(event);
  };
  const answers = () => [mayLeave(), mayClose(), hasUnsavedWork()];
  const [screen, page] = [new AbortController(), new AbortController()];
  const drawing = { question: undefined };
  guardLeaving({ livesIn: 'screen', question: () => drawing.question }, screen.signal);
  expect(answers()).toEqual([true, true, false]);
  drawing.question = 'Lose the drawing?';
  guardLeaving({ livesIn: 'page', question: () => 'Lose the pictures?' }, page.signal);
  expect(answers()).toEqual([false, false, true]);
  screen.abort();
  expect(answers()).toEqual([true, false, true]);
  page.abort();
  expect(answers()).toEqual([true, true, false]);
  expect(confirm.mock.calls).toEqual([['Lose the drawing?']]);
});
