// Lets the bot play a level, a little in each frame.
import { describeTrial } from '../../../catalogue/level-sets.js';
import { TICKS_PER_SECOND } from '../../../contract/game.js';
import type { Loaded } from '../../../contract/loading.js';
import { initialValues } from '../../../contract/options.js';
import { createFrameLoop, timeSlice } from '../../../platform/browser/frame-loop.js';
import { newSeed } from '../../../player/seeds.js';
import { createBots } from '../../../session/bots.js';
import { configure, optionsOf } from '../../../session/configure.js';
import { createRecorder } from '../../../session/recording.js';
import { replayOf, type Replay } from '../../../session/replay/replay.js';
import { createSession } from '../../../session/session.js';

const MOST_MINUTES = 15;
const SLICE_MS = 10;

export interface Trial {
  report: string;
  replay: Replay;
}

export function startTrial(
  loaded: Loaded,
  onEnd: (trial: Trial) => void,
  signal: AbortSignal,
): void {
  const playable = configure(loaded, initialValues(optionsOf(loaded)));
  const seed = newSeed();
  const counts = new Map<string, number>();
  const session = createSession(playable, seed, ({ kind }) =>
    counts.set(kind, (counts.get(kind) ?? 0) + 1),
  );
  const bots = createBots(playable, seed);
  const recorder = createRecorder(playable, seed);
  const isOver = (): boolean =>
    session.status().phase === 'over' || session.tick >= MOST_MINUTES * 60 * TICKS_PER_SECOND;

  createFrameLoop(() => {
    for (const shouldYield = timeSlice(SLICE_MS); !isOver() && !shouldYield();) {
      const inputs = bots.play(session.state);
      session.step(inputs);
      recorder.note(inputs, session.state);
    }
    if (!isOver()) return true;

    onEnd({
      report: describeTrial(session.status(), session.tick, counts),
      replay: replayOf(`bricks/${loaded.rules}`, playable, recorder, session.state),
    });
    return false;
  }, signal)();
}
