// Keeps all that a match earns while it is still going, since a page can close at any time: the
// game itself, its stars, its place in the top ten, and its best with that best's replay.
import { isWidened } from '../../assists/in-force.js';
import {
  TICKS_PER_SECOND,
  type Playable,
  type Standing,
  type Status,
} from '../../contract/game.js';
import type { OptionValues } from '../../contract/options.js';
import type { GameSaves } from '../../saves/game-saves.js';
import { packSetup, packTracks, type SavedGame } from '../../saves/saved-games.js';
import type { ReplayHost } from '../mode.js';
import { selectLevels } from '../../session/configure.js';
import { rankingOf, type ConfiguredGame } from '../configured-game.js';
import type { Course } from './course.js';
import { createMatch, type Match } from '../sources/match.js';

/** A break in play saves too, so this is only for a crash. */
const SAVE_TICKS = 5 * TICKS_PER_SECOND;
/** A replay is packed whole each time, so a longer game's is saved less often. */
const REPLAY_GAP = { leastTicks: TICKS_PER_SECOND, shareOfGame: 0.01 };

/** What a match takes over from the game that it is a part of. */
export interface Origin extends Pick<SavedGame, 'run' | 'assisted' | 'entered'> {
  options: OptionValues;
  /** The saved game that it goes on from, and will replace. */
  saved?: SavedGame;
}

export interface ProgressHost {
  base: Playable;
  saves: GameSaves;
  course: Course | undefined;
  replays: ReplayHost | undefined;
  game(): ConfiguredGame;
}

export interface Progress {
  readonly match: Match;
  readonly origin: Origin;
  /** The one table that this game is in. */
  readonly ranking: string;
  readonly isNewBest: boolean;
  /** In a course, the game at the next level, once this one is passed. */
  readonly next: SavedGame | undefined;
  /** Whether a ball has been in play since this match was begun or resumed. */
  readonly hasServed: boolean;
  /** Call it after each frame, and say whether an assist was on. */
  check(hadAssist: boolean): void;
  /** Call it at each break in play, and at the end. */
  save(): void;
  /** The player has asked to end the game for good. */
  discard(): void;
}

export function standingOf({ scores, lives }: Status): Standing {
  return { score: scores[0] ?? 0, lives };
}

export function keepProgress(match: Match, from: Origin, host: ProgressHost): Progress {
  const { saves, course, replays } = host;
  const { results, games } = saves;
  const { session } = match;
  const origin = { ...from, entered: from.entered ?? standingOf(session.status()) };
  const ranking = (): string =>
    rankingOf(host.base, origin.options, origin.assisted === 'throughout');
  let { level } = session.status();
  /** Until a serve there is nothing to keep, and whatever was saved stays as it is. */
  let hasBegun = match.recording.ticks > 0;
  let hasServed = session.status().phase === 'playing';
  let checked = { tick: session.tick, value: session.status().feat?.value };
  let savedTick = match.recording.ticks;
  let offered = 0;
  let best: number | undefined;
  let bestReplay = { best, tick: -Infinity };
  let next: SavedGame | undefined;
  void results.load(ranking());

  /** A game that has a result already stays in that table, with the result that it had. */
  const assistedFromNow = (): Origin['assisted'] =>
    origin.assisted ?? (checked.value ? 'late' : 'throughout');

  function offerResult(isBreak: boolean): void {
    const { value = 0 } = session.status().feat ?? {};
    if (match.isPractice || origin.assisted === 'late' || value <= offered) return;
    const isBest = value > results.best(ranking());
    if (!isBest && !isBreak) return;
    offered = value;
    if (isBest) best = value;
    void results.offer(ranking(), origin.run, value);
  }

  function keepReplay(keep: (file: Uint8Array) => Promise<void>): void {
    if (!replays) return;
    const replay = match.replay(replays.name);
    replays.attempt('keep the replay', ({ encodeReplay }) => keep(encodeReplay(replay)));
  }

  function saveBestReplay(): void {
    if (best === undefined || (origin.assisted === 'late' && best === bestReplay.best)) return;
    bestReplay = { best, tick: match.recording.ticks };
    const value = best;
    keepReplay((file) => results.offerBestReplay(ranking(), value, file));
  }

  function pack(played: Match, changes: Partial<SavedGame> = {}): SavedGame {
    const { seed, ticks, tracks, practiceFrom } = played.recording;
    const { level = 1, scores } = played.session.status();
    const { run, options, assisted, entered } = origin;
    return {
      ...{ run, options, assisted, entered, practiceFrom, seed, ticks },
      level: level - 1,
      levelId: course?.ids[level - 1],
      scores: [...scores],
      setup: packSetup(played.playable.setup),
      tracks: packTracks(tracks),
      hash: played.hash(),
      ...changes,
    };
  }

  function replaceSaved(game: SavedGame | undefined): void {
    if (game ?? origin.saved) void games.replace(origin.saved, game);
    origin.saved = game;
  }

  function saveGame(): void {
    if (!hasBegun || savedTick === match.recording.ticks || !isWorthKeeping(match)) return;
    savedTick = match.recording.ticks;
    replaceSaved(pack(match));
  }

  function nextLevel({ ids }: Course): SavedGame | undefined {
    const { outcome, level = 1 } = session.status();
    if (outcome === 'lost' || level >= ids.length) return undefined;
    const { playable } = host.game();
    const { game, setup } = selectLevels(playable, level, level);
    const carried: Playable = { game, setup: game.levels?.carry?.(setup, session.state) ?? setup };
    const ahead = createMatch(carried, (match.recording.seed + 1) >>> 0);
    return pack(ahead, {
      entered: standingOf(ahead.session.status()),
      assisted: isWidened(saves.preferences, playable) ? assistedFromNow() : origin.assisted,
    });
  }

  function finish(): void {
    if (match.isPractice) return replaceSaved(undefined);
    keepReplay((file) => results.saveLastReplay(file));
    const { outcome, level = 1, stars = 1 } = session.status();
    if (outcome !== 'lost') course?.offerStars(level - 1, stars);
    next = course && nextLevel(course);
    // After "Play again", the same game is already waiting at the next level. The better goes on.
    const rival = games.all.find(
      ({ run, level, ticks }) => run === next?.run && level === next.level && ticks === 0,
    );
    if (rival && (rival.entered?.score ?? 0) >= (next?.entered?.score ?? 0)) next = rival;
    replaceSaved(next);
    if (rival && rival !== next) void games.replace(rival, undefined);
  }

  function save(): void {
    const isOver = session.status().phase === 'over';
    if (hasBegun || isOver) offerResult(true);
    saveBestReplay();
    if (isOver) finish();
    else saveGame();
  }

  return {
    match,
    origin,
    get hasServed() {
      return hasServed;
    },
    get ranking() {
      return ranking();
    },
    get isNewBest() {
      return best !== undefined;
    },
    get next() {
      return next;
    },
    check(hadAssist) {
      const status = session.status();
      const { ticks } = match.recording;
      if (hadAssist && !origin.assisted && session.tick > checked.tick) {
        origin.assisted = assistedFromNow();
        void results.load(ranking());
      }
      checked = { tick: session.tick, value: status.feat?.value };
      hasServed ||= status.phase === 'playing';
      hasBegun ||= hasServed;
      if (status.level !== level) [level, origin.entered] = [status.level, standingOf(status)];
      if (!hasBegun || status.phase === 'over') return;
      const isDue = ticks - savedTick >= SAVE_TICKS;
      offerResult(isDue);
      if (isDue) saveGame();
      const replayGap = Math.max(REPLAY_GAP.leastTicks, ticks * REPLAY_GAP.shareOfGame);
      if (best !== bestReplay.best && ticks - bestReplay.tick >= replayGap) saveBestReplay();
    },
    save,
    discard: () => replaceSaved(undefined),
  };
}

/** A toy has nothing to win, and nor has a game that only computers play. */
function isWorthKeeping({ session, channels }: Match): boolean {
  const { feat, lives, level, scores } = session.status();
  const hasStakes = (feat ?? lives ?? level) !== undefined || scores.length > 1;
  return channels.some(({ kind }) => hasStakes || kind === 'choice');
}
