// Which saved game a menu leads to, and what it is called there.
import { labelOf } from '../../contract/options.js';
import type { SavedGame } from '../../saves/saved-games.js';
import { chooseValues, configureGame } from '../configured-game.js';
import type { LocalMode } from './interface.js';

type Levels = Pick<LocalMode, 'game' | 'course' | 'levelTitles'>;

/** The one played last under the chosen rules, at that level if one is named. */
export function findSavedGame(
  levels: Levels,
  all: readonly SavedGame[],
  level?: number,
): SavedGame | undefined {
  const { options, values } = levels.game;
  const rules = options.filter(({ affects }) => affects === 'rules');
  return all.find(
    (saved) =>
      saved.practiceFrom === undefined &&
      rules.every(({ name }) => (saved.options[name] ?? values[name]) === values[name]) &&
      (level === undefined || levelOf(saved, levels) === level),
  );
}

/** The level that the start screen leads to. */
export function nextLevelOf(levels: Levels, all: readonly SavedGame[]): number {
  const saved = findSavedGame(levels, all);
  return saved ? levelOf(saved, levels) : (levels.course?.firstUnpassed() ?? 0);
}

function levelOf(saved: SavedGame, { course, levelTitles }: Levels): number {
  return Math.min(course?.levelOf(saved) ?? saved.level, Math.max(0, levelTitles.length - 1));
}

/** Such as "Level 3 · Score 1200 · Top: Fair computer". It names the rules that are not the chosen ones. */
export function describeSavedGame(saved: SavedGame, mode: LocalMode): string {
  const { base, game, levelTitles } = mode;
  const { scores = [], practiceFrom, assisted } = saved;
  const { options, values } = configureGame(base, chooseValues(base, saved.options, {}).values);
  const differences = options.flatMap((option) => {
    const value = values[option.name] ?? option.initial;
    const isOther = option.affects === 'rules' && value !== game.values[option.name];
    return isOther ? `${option.label}: ${labelOf(option, value)}` : [];
  });
  const level = levelTitles.length > 1 && `Level ${levelOf(saved, mode) + 1}`;
  const parts = [
    practiceFrom === undefined ? level : 'Practice',
    scores.length > 0 && `Score ${scores.join(' : ')}`,
    ...differences,
    assisted && 'assisted',
  ];
  return parts.filter(Boolean).join(' · ') || 'A game';
}
