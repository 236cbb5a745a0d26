import { loadGame } from '../../catalogue/catalogue.js';
import { findReplayGame } from '../../catalogue/replay-game.js';
import { findAnyGame, replayNameOf } from '../../catalogue/own-game.js';
import type { Status } from '../../contract/game.js';
import { readBuiltIn } from '../../platform/node/built-in-levels.js';
import { naming } from '../../platform/node/errors.js';
import { importFile } from '../../platform/node/files.js';
import { readReplay } from '../../platform/node/replay-file.js';
import { createProgress, printWarning } from '../../platform/node/terminal.js';
import { createHistory, type History } from '../../session/history.js';
import { CHECKPOINT_TICKS } from '../../session/recording.js';
import { playableOf, type Replay } from '../../session/replay/replay.js';
import { createVerifier, describeDifference } from '../../session/replay/verifier.js';
import { printReport } from './result.js';

const OWN_GAME_HINT = '; if it is your own, name its module with --game';

export interface ReplayOptions {
  game?: string;
  json?: boolean;
}

/** A replay never says what code to run, so someone's own game has to be named. */
export async function openReplay(
  file: string,
  ownGame?: string,
): Promise<{ replay: Replay; history: History }> {
  const replay = await readReplay(file);
  const own = ownGame && {
    entry: await findAnyGame(ownGame, importFile, printWarning),
    rules: undefined,
  };
  return naming(file, async () => {
    const { entry, rules } = own || findReplayGame(replay.name, OWN_GAME_HINT);
    const { game, rules: found } = await loadGame(entry, { rules, readBuiltIn });
    // A page may keep a game under any name, so this is no proof of a mistake.
    const name = replayNameOf(entry, found);
    if (name !== replay.name)
      printWarning(`${file} is a replay of "${replay.name}", and ${ownGame} is "${name}"`);
    return { replay, history: createHistory(playableOf(game, replay), replay) };
  });
}

/**
 * Throws at the first checkpoint that differs. It looks no further than the one after `tick`, and
 * gives the last status if that is the end.
 */
export function verify(
  history: History,
  { result }: Replay,
  tick: number = result.ticks,
): Status | undefined {
  const verifier = createVerifier(history, result);
  const progress = createProgress('Verifying');
  const isSettled = (): boolean =>
    verifier.difference !== undefined || verifier.tick > tick + CHECKPOINT_TICKS;
  while (!isSettled() && !verifier.work(() => isSettled() || progress.isDue())) {
    if (!isSettled()) progress.show(verifier.tick, result.ticks);
  }
  progress.end();
  if (verifier.difference) throw new Error(describeDifference(verifier.difference, result));
  return verifier.ending;
}

/** The recorded result is printed even if the replay no longer plays to it. */
export async function replay(file: string, { json, game }: ReplayOptions): Promise<void> {
  const { replay: recorded, history } = await openReplay(file, game);
  let status: Status | undefined;
  try {
    status = await naming(file, () => verify(history, recorded));
  } finally {
    printReport({ ...recorded, status }, json);
  }
}
