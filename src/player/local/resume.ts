// Brings a saved game back, by playing its inputs again. It goes on only if that ends where it did.
import type { Playable, Standing } from '../../contract/game.js';
import { NewerError, parseSetup } from '../../contract/schemas.js';
import { packSetup, unpackSetup, unpackTracks, type SavedGame } from '../../saves/saved-games.js';
import { selectLevels } from '../../session/configure.js';
import { createSession } from '../../session/session.js';
import type { Course } from './course.js';
import { createMatch, type Match } from '../sources/match.js';
import { standingOf } from './progress.js';

const DIFFERS = 'This game no longer plays as it was saved';
const EDITED = 'This level has been edited';
const DELETED = 'The level that you were on has been deleted';

export type Resumed =
  | { kind: 'resumed'; match: Match }
  | { kind: 'restarted'; match: Match; why: string }
  | { kind: 'newer'; why: string };

/** `current` is the whole game as it is today, under that game's options and with no assist. */
export function resume(saved: SavedGame, current: Playable, course: Course | undefined): Resumed {
  const { game } = current;
  const found = course ? course.levelOf(saved) : saved.level;
  const count = game.levels?.titles(current.setup).length ?? 1;
  const level = Math.min(found ?? saved.level, count - 1);
  let { entered } = saved;

  function restart(cause: string): Resumed {
    const isCarried = entered !== undefined && game.levels?.withStanding !== undefined;
    const rest = isCarried ? 'the level starts again, with its score and lives' : 'it starts again';
    const match = createMatch(levelToday(), saved.seed);
    return { kind: 'restarted', match, why: `${cause}, so ${rest}.` };
  }

  function levelToday(from = current): Playable {
    return enterLevel(from, level, entered, course);
  }

  try {
    const isUsual = saved.setup === packSetup(current.setup);
    const then = isUsual
      ? current
      : { game, setup: parseSetup(game.setupSchema, unpackSetup(saved.setup)) };
    entered ??= standingOf(createSession(then, saved.seed).status());
    const match = replay(saved, then);
    if (saved.hash !== undefined && saved.hash !== match.hash()) return restart(DIFFERS);
    if (!course?.isEditable || match.isPractice) return { kind: 'resumed', match };
    if (found === undefined) return restart(DELETED);

    const widened = { game, setup: game.widen?.(current.setup) ?? current.setup };
    const same = [current, widened].map(levelToday).find((now) => startsAlike(now, then));
    if (!same) return restart(EDITED);
    return { kind: 'resumed', match: level === saved.level ? match : replay(saved, same) };
  } catch (error) {
    if (error instanceof NewerError)
      return { kind: 'newer', why: `That game is kept, but ${error.message}.` };
    return restart('The saved game is damaged');
  }
}

/** The game from this level on, or in a course this level alone, with that score and those lives. */
export function enterLevel(
  whole: Playable,
  level: number,
  entered: Standing | undefined,
  course: Course | undefined,
): Playable {
  const { game } = whole;
  if (!game.levels) return whole;
  const { setup } = selectLevels(whole, level, course && level);
  return { game, setup: (entered && game.levels.withStanding?.(setup, entered)) ?? setup };
}

function replay(saved: SavedGame, playable: Playable): Match {
  const { seed, practiceFrom } = saved;
  const tracks = unpackTracks(saved.tracks);
  let match = createMatch(playable, seed);
  if (practiceFrom !== undefined) {
    match.catchUp({ tracks, ticks: practiceFrom });
    const { recording } = match;
    const { state } = match.session;
    match = createMatch(playable, seed, { playable, recording, state, tick: practiceFrom });
  }
  match.catchUp({ tracks, ticks: saved.ticks });
  return match;
}

function startsAlike(one: Playable, other: Playable): boolean {
  const [first, second] = [one, other].map(({ game, setup }) =>
    game.fingerprint(game.start(setup, 0)).join(),
  );
  return first === second;
}
