import { findReplayGame, loadGame } from '../../catalogue/catalogue.js';
import { readBuiltIn } from '../../platform/node/built-in-levels.js';
import { naming } from '../../platform/node/errors.js';
import { readReplay } from '../../platform/node/replay-file.js';
import { createProgress } from '../../platform/node/terminal.js';
import { createHistory, type History } from '../../session/history.js';
import { playableOf, type Replay } from '../../session/replay/replay.js';
import { createSurvey, describeDifference } from '../../session/survey.js';
import { printResult } from './result.js';

export async function openReplay(file: string): Promise<{ replay: Replay; history: History }> {
  const replay = await readReplay(file);
  return naming(file, async () => {
    const { entry, rules } = findReplayGame(replay.name);
    const { game } = await loadGame(entry, { rules, readBuiltIn });
    return { replay, history: createHistory(playableOf(game, replay), replay) };
  });
}

/** The recorded result is printed even if the replay no longer plays to it. */
export async function replay(file: string, { json }: { json?: boolean }): Promise<void> {
  const { replay: recorded, history } = await openReplay(file);
  await naming(file, () => {
    const survey = createSurvey(history, recorded.result);
    const progress = createProgress('Replaying');
    while (!survey.work(progress.isDue)) progress.show(survey.tick, recorded.ticks);
    progress.end();
    printResult(recorded.result, json);
    if (survey.difference) throw new Error(describeDifference(survey.difference, recorded.result));
  });
}
