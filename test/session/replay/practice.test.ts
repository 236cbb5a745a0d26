import { expect, test } from 'vitest';
import { createRecorder } from '../../../src/session/recording.js';
import { decodeReplay, encodeReplay } from '../../../src/session/replay/format.js';
import { fromLinkText, toLinkText } from '../../../src/session/replay/link.js';
import { replayOf } from '../../../src/session/replay/replay.js';
import { simulate } from '../../../src/session/simulate.js';
import { recordBots } from './recorded.js';

const { playable, replay, history } = await recordBots('tennis', 'pronguino', 3);
const shared = (made) => decodeReplay(fromLinkText(toLinkText(encodeReplay(made))));

function takeOver(recording, tick: number) {
  const cursor = history.newCursor();
  cursor.seek(tick);
  const recorder = createRecorder(playable, recording.seed, { recording, tick });
  for (let played = 0; played < 100; played++) {
    playable.game.step(cursor.state, {}, () => undefined);
    recorder.note({}, cursor.state);
  }
  return shared(replayOf('test', playable, recorder, cursor.state));
}

test('a game played from its start is not practice', () => {
  const recorder = createRecorder(playable, 3);
  simulate(playable, 3, 3, recorder);
  const made = replayOf('test', playable, recorder, history.newCursor().state);
  expect([made.practiceFrom, shared(made).practiceFrom]).toEqual([undefined, undefined]);
});

test.each([0, 200])(
  'a replay taken over at tick %i is practice from there, in a link too',
  (tick) => {
    expect(takeOver(replay, tick).practiceFrom).toBe(tick);
  },
);

test('practice that is taken over is practice from the earlier of the two ticks', () => {
  const practice = takeOver(replay, 200);
  expect([250, 50].map((tick) => takeOver(practice, tick).practiceFrom)).toEqual([200, 50]);
});
