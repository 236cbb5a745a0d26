import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { readTraces, traceOf, TRACES_FILE } from './trace.js';

/** Lets `hand` play until the game ends, or for `seconds`. */
export function playByHand(carom, name, playable, { hand, seed, seconds }) {
  const session = carom.createSession(playable, seed);
  const recorder = carom.createRecorder(playable, seed);
  const play = hand(carom, playable, seed);
  const channels = playable.game.channels(playable.setup);
  while (session.tick < seconds * carom.TICKS_PER_SECOND && session.status().phase !== 'over') {
    const wished = play(session.state);
    const inputs = Object.fromEntries(channels.map((each) => [each.name, wished[each.name] ?? 0]));
    session.step(inputs);
    recorder.note(inputs, session.state);
  }
  return { base: playable, replay: carom.replayOf(name, playable, recorder, session.state) };
}

function keepTrace(carom, path, golden) {
  const traces = readTraces();
  const sorted = Object.entries({ ...traces, [path]: traceOf(carom, golden) }).sort(([a], [b]) =>
    a < b ? -1 : 1,
  );
  writeFileSync(TRACES_FILE, `${JSON.stringify(Object.fromEntries(sorted), null, 2)}\n`);
}

/** It never replaces a golden or its trace, even if one of the two has been deleted. */
export function keepGolden(carom, path, golden) {
  if (path in readTraces())
    throw new Error(`${path} has been recorded before; choose another name`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, carom.encodeReplay(golden.replay), { flag: 'wx' });
  keepTrace(carom, path, golden);
}
