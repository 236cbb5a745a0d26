import { TICKS_PER_SECOND, type Playable } from '../dist/contract/game.js';
import type { Setup } from '../dist/games/bricks/setup.js';
import type { State } from '../dist/games/bricks/state.js';
import { createHistory, type History } from '../dist/session/history.js';
import { createRecorder } from '../dist/session/recording.js';
import { encodeReplay } from '../dist/session/replay/format.js';
import type { Replay } from '../dist/session/replay/replay.js';
import { createSession } from '../dist/session/session.js';
import { simulate } from '../dist/session/simulate.js';
import { createVerifier } from '../dist/session/replay/verifier.js';
import { createKeyboardHand, createMouseHand, type Hand } from './hands.js';
import { loadRules } from './load.js';

const SEEKS = 300;

/** Breakout, with lives and levels enough to last. */
async function longGame(levelRounds: number): Promise<Playable> {
  const { game, setup } = await loadRules('bricks', 'classic');
  const { rules, levels } = setup as Setup;
  const many = Array.from({ length: levelRounds }, () => levels).flat();
  return {
    game,
    setup: { rules: { ...rules, lives: 99 }, levels: many, first: 0, last: many.length - 1 },
  };
}

function record(playable: Playable, hand: Hand, minutes: number): Replay {
  const session = createSession(playable, 1);
  const recorder = createRecorder(playable, 1);
  while (session.tick < minutes * 60 * TICKS_PER_SECOND) {
    if (session.status().phase === 'over') throw new Error('the game ended too soon to measure');
    const inputs = hand(session.state as State);
    session.step(inputs);
    recorder.note(inputs, session.state);
  }
  return {
    ...recorder,
    name: 'bricks/classic',
    setup: playable.setup,
    result: recorder.result(session.state),
  };
}

function index(playable: Playable, replay: Replay): History {
  const history = createHistory(playable, replay);
  const verifier = createVerifier(history, replay.result);
  verifier.work();
  if (verifier.difference) throw new Error('the replay does not verify');
  return history;
}

function slowestSeekMs(history: History, seeks: number): number {
  const cursor = history.newCursor();
  const times = Array.from({ length: seeks }, (_, seek) => {
    const start = performance.now();
    // Steps of the golden ratio land all over it, and never near the last.
    cursor.seek(Math.floor(((seek * 0.618034) % 1) * history.recording.ticks));
    return performance.now() - start;
  });
  return Math.max(...times);
}

async function megabytesInUse(): Promise<number> {
  // A typed array's memory is given back a moment after the collection that finds it unused.
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc?.();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

/** Returns whether every target was met. */
export async function benchReplays(): Promise<boolean> {
  console.log('Replays\n\n| what | measured | under | |\n| --- | --- | --- | --- |');
  let metAll = true;
  function report(what: string, value: number, unit: string, target?: number): void {
    const met = target === undefined || value < target;
    metAll &&= met;
    const verdict = target === undefined ? ' | ' : `${target} ${unit} | ${met ? 'met' : 'MISSED'}`;
    console.log(`| ${what} | ${value.toFixed(1)} ${unit} | ${verdict} |`);
  }
  const changesPerSecond = ({ tracks, ticks }: Replay): string =>
    (
      (tracks.reduce((sum, track) => sum + track.ticks.length, 0) * TICKS_PER_SECOND) /
      ticks
    ).toFixed(1);

  const game = await longGame(1);
  for (const [name, hand, target] of [
    ['keys', createKeyboardHand(), 10],
    ['mouse at 60 Hz', createMouseHand(2), 60],
    ['mouse at 120 Hz', createMouseHand(1), 60],
  ] as const) {
    const replay = record(game, hand, 10);
    report(
      `ten minutes of ${name}, ${changesPerSecond(replay)} changes a second`,
      encodeReplay(replay).length / 1000,
      'kB',
      target,
    );
  }
  const tenMinutes = record(game, createMouseHand(2), 10);
  const start = performance.now();
  const indexed = index(game, tenMinutes);
  report('indexing ten minutes', performance.now() - start, 'ms');
  report('slowest seek in ten minutes', slowestSeekMs(indexed, SEEKS), 'ms', 16);

  const longer = await longGame(6);
  let before = await megabytesInUse();
  const hour = index(longer, record(longer, createMouseHand(1), 60));
  report('an hour of mouse at 120 Hz, with its index', (await megabytesInUse()) - before, 'MB', 50);
  report('slowest seek in that hour', slowestSeekMs(hour, SEEKS), 'ms', 16);

  const crowd = await loadRules('bounce', 'box', { balls: 10_000 });
  before = await megabytesInUse();
  const recorder = createRecorder(crowd, 1);
  const result = simulate(crowd, 1, 120, recorder);
  const crowded = index(crowd, { ...recorder, name: 'bounce/box', setup: crowd.setup, result });
  report(
    'two minutes of 10,000 balls, with its index',
    (await megabytesInUse()) - before,
    'MB',
    50,
  );
  report('slowest seek among 10,000 balls', slowestSeekMs(crowded, 10), 'ms');
  // Keeps the hour in memory through both readings above.
  return metAll && hour.recording.ticks > 0;
}
