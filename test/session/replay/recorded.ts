import { createHistory } from '../../../src/session/history.js';
import { createRecorder } from '../../../src/session/recording.js';
import { createSession } from '../../../src/session/session.js';
import { simulate } from '../../../src/session/simulate.js';
import { loadRules } from '../../catalogue.js';

/** A replay of bots at play. */
export async function recordBots(game: string, rules: string, seconds: number, options = {}) {
  const playable = await loadRules(game, rules, options);
  const recorder = createRecorder(playable, 3);
  const result = simulate(playable, 3, seconds, recorder);
  const replay = { ...recorder, name: `${game}/${rules}`, setup: playable.setup, result };
  return { playable, replay, history: createHistory(playable, replay) };
}

/** A replay of these inputs, each held for so many ticks. */
export function recordScript(playable, script: [number, object?][]) {
  const session = createSession(playable, 1);
  const recorder = createRecorder(playable, 1);
  for (const [ticks, inputs = {}] of script) {
    for (let tick = 0; tick < ticks; tick++) {
      session.step(inputs);
      recorder.note(inputs, session.state);
    }
  }
  const replay = {
    ...recorder,
    name: 'test',
    setup: playable.setup,
    result: recorder.result(session.state),
  };
  return { playable, replay, history: createHistory(playable, replay) };
}
