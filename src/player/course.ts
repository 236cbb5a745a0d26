// A course: levels played one at a time, with progress that is kept, and a game that resumes.
import { TICKS_PER_SECOND, type Playable } from '../contract/game.js';
import { parseSetup } from '../contract/schemas.js';
import type { CourseSaves } from '../saves/course-saves.js';
import { selectLevels } from '../session/configure.js';
import type { Recording } from '../session/recording.js';
import type { Arrangement } from './arrangement.js';
import { createMatch, type Match } from './match.js';

/** Where levels open a few at a time, this many may be left uncleared, so that none is a dead end. */
const MOST_UNCLEARED = 3;
/** A break in play saves too, so this is only for a crash. */
const SAVE_TICKS = 5 * TICKS_PER_SECOND;

/** Levels are counted from 0. */
export interface Course {
  readonly hasStars: boolean;
  readonly length: number;
  /** The level that Start leads to: the one under way, or else the first not yet passed. */
  readonly next: number;
  /** Whether a game was left that has these rules. Under others, its level begins again. */
  isUnderway(arrangement: Arrangement): boolean;
  /** The stars of each level; `undefined` if it has not been passed. */
  stars(): (number | undefined)[];
  openCount(): number;
  begin(arrangement: Arrangement, level: number, seed: number): Match;
  /** The game that was left, as it stood, and whether it has had any assist. */
  restore(): { match: Match; wasAssisted: boolean } | undefined;
  /** Call it after each frame, and at each break in play. It also notes a level's end. */
  keep(match: Match, arrangement: Arrangement, isBreak: boolean): void;
  abandon(): void;
}

export function openCourse(base: Playable, saves: CourseSaves): Course | undefined {
  const { game } = base;
  const rules = game.levels?.course?.(base.setup);
  if (!rules) return undefined;
  const names = namesOf(game.levels?.titles(base.setup) ?? []);
  const stars = (): (number | undefined)[] => names.map((name) => saves.stars.get(name));
  let savedTick = 0;

  function save(
    level: number,
    { setup }: Playable,
    { values, isAssisted }: Arrangement,
    played: Omit<Recording, 'checkpoints'>,
  ): void {
    const { seed, ticks } = played;
    const tracks = played.tracks.map((track) => ({
      name: track.name,
      ticks: Array.from(track.ticks),
      values: Array.from(track.values),
    }));
    const options = { ...values, ...(isAssisted && { assisted: 'on' }) };
    savedTick = ticks;
    void saves.saveUnderway({ level, options, setup, seed, ticks, tracks });
  }

  function finish(match: Match, level: number, arrangement: Arrangement): void {
    const { session } = match.run;
    const { outcome, stars: won = 1 } = session.status();
    if (outcome === 'won') void saves.offerStars(names[level] ?? '', won);
    if (outcome !== 'won' || level + 1 >= names.length) return void saves.saveUnderway(undefined);
    const { setup } = selectLevels(arrangement.playable, level + 1, level + 1);
    const carried = game.levels?.carry?.(setup, session.state) ?? setup;
    const seed = (match.recording.seed + 1) >>> 0;
    save(level + 1, { game, setup: carried }, arrangement, { seed, ticks: 0, tracks: [] });
  }

  return {
    hasStars: rules.hasStars,
    length: names.length,
    get next() {
      return saves.underway?.level ?? Math.max(0, stars().indexOf(undefined));
    },
    isUnderway: ({ options, values }) =>
      saves.underway !== undefined &&
      options.every(
        ({ name, affects }) =>
          affects !== 'rules' || (saves.underway?.options[name] ?? values[name]) === values[name],
      ),
    stars,
    openCount: () => (rules.hasStars ? stars().filter(Boolean).length + MOST_UNCLEARED : Infinity),
    begin({ playable }, level, seed) {
      savedTick = 0;
      return createMatch(selectLevels(playable, level, level), seed);
    },
    restore() {
      const { underway } = saves;
      if (!underway) return undefined;
      try {
        const match = createMatch(
          { game, setup: parseSetup(game.setupSchema, underway.setup) },
          underway.seed,
        );
        match.catchUp(underway);
        savedTick = underway.ticks;
        return { match, wasAssisted: 'assisted' in underway.options };
      } catch {
        // A damaged one cannot be played on, and its level can still be begun again.
        return undefined;
      }
    },
    keep(match, arrangement, isBreak) {
      const { phase, level = 1 } = match.run.session.status();
      const unsaved = match.recording.ticks - savedTick;
      if (phase === 'over') finish(match, level - 1, arrangement);
      else if (unsaved >= (isBreak ? 1 : SAVE_TICKS))
        save(level - 1, match.playable, arrangement, match.recording);
    },
    abandon: () => void saves.saveUnderway(undefined),
  };
}

/** By title, so that stars stay with their levels when a set is put in another order. */
function namesOf(titles: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return titles.map((title) => {
    const count = (counts.get(title) ?? 0) + 1;
    counts.set(title, count);
    return count === 1 ? title : `${title}\n${count}`;
  });
}
