import { expect, test } from 'vitest';
import { nextScreen, PLAYING, START } from '../../src/player/screens.js';

const open = (kind: string) => ({ kind: 'open', overlay: { kind } });
const [BACK, PAUSE, RESUME] = ['back', 'pause', 'resume'].map((kind) => ({ kind }));

/** The kind of each screen on the way. */
function walk(from, ...actions) {
  let screen = from;
  return actions.map((action) => (screen = nextScreen(screen, action)).kind).join(' ');
}

test('whatever opens over play leads back to a pause, and never straight into a rally', () => {
  for (const kind of ['options', 'settings', 'replay', 'device'])
    expect(walk(PLAYING, open(kind), BACK, BACK)).toBe(`${kind} paused playing`);
});

test('Keys leads back to Settings, and no other overlays pile up', () => {
  expect(walk(START, open('settings'), open('keys'), open('keys'), BACK, BACK)).toBe(
    'settings keys keys settings start',
  );
  expect(walk({ kind: 'over' }, open('top-ten'), open('device'), open('device'), BACK)).toBe(
    'top-ten device device over',
  );
});

test('only play can be paused, and only a pause resumed', () => {
  const options = nextScreen(PLAYING, open('options'));
  for (const screen of [START, { kind: 'over' }, options])
    for (const action of [PAUSE, RESUME]) expect(nextScreen(screen, action)).toBe(screen);
  expect(walk({ kind: 'choosing' }, PAUSE, RESUME)).toBe('paused playing');
});

test('a device’s reason for a pause gives way to the next, and never replaces the player’s own pause', () => {
  const [away, back] = ['arduino-away', 'arduino-back'].map((kind) => ({
    kind: 'pause',
    reason: { kind },
  }));
  expect(nextScreen(nextScreen(PLAYING, away), back).reason).toEqual(back.reason);
  expect(nextScreen(nextScreen(PLAYING, PAUSE), back).reason).toBeUndefined();
});

test('a game that is put aside behind Options leaves them open, over the start screen', () => {
  expect(walk(PLAYING, open('options'), { kind: 'leave-game' }, BACK)).toBe(
    'options options start',
  );
});
