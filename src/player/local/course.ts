// A course: levels that are played one at a time, and keep their stars.
import type { Playable } from '../../contract/game.js';
import { idsFromTitles, type CourseSaves } from '../../saves/course-saves.js';
import { unpackSetup, type SavedGame } from '../../saves/saved-games.js';

/** Where levels open a few at a time, this many may be left uncleared, so that none is a dead end. */
const MOST_UNCLEARED = 3;

/** Levels are counted from 0. */
export interface Course {
  readonly hasStars: boolean;
  /** Whether its levels may have been edited since a game was saved. */
  readonly isEditable: boolean;
  readonly ids: readonly string[];
  /** The stars of each level; `undefined` if it has not been passed. */
  stars(): (number | undefined)[];
  offerStars(level: number, stars: number): void;
  firstUnpassed(): number;
  openCount(): number;
  /** Where that game's level is now; `undefined` if it has been deleted. */
  levelOf(saved: SavedGame): number | undefined;
}

export function openCourse(
  { game, setup }: Playable,
  saves: CourseSaves,
  levelIds?: readonly string[],
): Course | undefined {
  const { levels } = game;
  const rules = levels?.course?.(setup);
  if (!levels || !rules) return undefined;
  const ids = levelIds ?? idsFromTitles(levels.titles(setup));
  const stars = (): (number | undefined)[] => ids.map((id) => saves.stars.get(id));

  /** A game of the first format has no id for its level, but ids were titles then. */
  function guessId(saved: SavedGame): string | undefined {
    const inPlace = ids[saved.level];
    try {
      const [title] = levels?.titles(unpackSetup(saved.setup)) ?? [];
      return inPlace?.split('\n')[0] === title ? inPlace : title;
    } catch {
      return inPlace;
    }
  }

  return {
    hasStars: rules.hasStars,
    isEditable: levelIds !== undefined,
    ids,
    stars,
    offerStars: (level, won) => void saves.offerStars(ids[level] ?? '', won),
    firstUnpassed: () => Math.max(0, stars().indexOf(undefined)),
    openCount: () =>
      rules.hasStars
        ? stars().filter((won) => won !== undefined).length + MOST_UNCLEARED
        : Infinity,
    levelOf(saved) {
      const level = ids.indexOf(saved.levelId ?? guessId(saved) ?? '');
      return level < 0 ? undefined : level;
    },
  };
}
