// The menus round any game.
import type { Playable, Status } from '../contract/game.js';
import { labelOf, type Option, type OptionValue } from '../contract/options.js';
import { action, type Action, type Menu, type MenuItem } from '../menus/menu.js';
import { optionItem } from '../menus/option-item.js';
import type { SavedGame } from '../saves/saved-games.js';
import { arrange, chooseValues, type Arrangement } from './arrangement.js';
import type { Course } from './course.js';
import type { Match } from './match.js';
import type { Progress } from './progress.js';
import type { Replays } from './replays.js';

export type Screen = 'start' | 'levels' | 'saved' | 'options' | 'game' | 'paused' | 'over';

/** What the menus show, and what they can do. */
export interface MenuContext {
  title: string;
  tagline?: string;
  base: Playable;
  levelTitles: readonly string[];
  arrangement: Arrangement;
  course: Course | undefined;
  best: number;
  hasLastReplay: boolean;
  savedGames: readonly SavedGame[];
  /** The saved game that was played last under the chosen options. */
  latest: SavedGame | undefined;
  /** The level that the start screen leads to, counted from 0. */
  nextLevel: number;
  /** The game behind the menu, if one is under way or just over. */
  match: Match | undefined;
  progress: Progress | undefined;
  pauseReason: string | undefined;
  remark: string | undefined;
  status: Status;
  show(screen: Screen): void;
  /** It goes on with a saved game if there is one. */
  play(level?: number): void;
  newGame(level?: number): void;
  playAgain: () => void;
  continueGame(saved: SavedGame): void;
  levelOf(saved: SavedGame): number;
  /** With a short count, if a ball is in play. */
  countIn: () => void;
  previewLevel(level: number): void;
  setOption(name: string, value: OptionValue): void;
  /** These are present where the host can do them. */
  quit?: () => void;
  choosePicture?: () => void;
  forgetPicture?: () => void;
  replays?: Replays;
  /** For the start screen. */
  moreActions?: readonly Pick<Action, 'label' | 'run'>[];
}

export function menuFor(screen: Screen, context: MenuContext): Menu | undefined {
  switch (screen) {
    case 'start':
      return startMenu(context);
    case 'levels':
      return levelMenu(context);
    case 'saved':
      return savedMenu(context);
    case 'options':
      return optionMenu(context);
    case 'paused':
      return pauseMenu(context);
    case 'over':
      return endMenu(context);
    case 'game':
      return undefined;
  }
}

function startMenu(context: MenuContext): Menu {
  const { replays, latest, savedGames, course } = context;
  const { options, ranking } = context.arrangement;
  const main = options.filter(({ isMain }) => isMain);
  return {
    title: context.title,
    lines: [
      ...(context.tagline ? [context.tagline] : []),
      ...progressLine(context),
      ...bestLine(context),
    ],
    items: [
      action(startLabel(context), () => context.play()),
      ...(latest && !course ? [action('New game', () => context.newGame())] : []),
      ...(savedGames.length > (latest ? 1 : 0)
        ? [action(`Saved games (${savedGames.length})`, () => context.show('saved'))]
        : []),
      ...main.flatMap((option) => itemsOf(option, context)),
      ...(hasLevels(context) ? [action('Level selector', () => context.show('levels'))] : []),
      ...(options.length > main.length ? optionsItem(context) : []),
      ...(replays && context.best > 0
        ? [action('Watch your best', () => replays.watchBest(ranking))]
        : []),
      ...(replays && context.hasLastReplay
        ? [action('Watch your last game', () => replays.watchLast())]
        : []),
      ...(context.moreActions ?? []).map(({ label, run }) => action(label, run)),
      ...quitItem(context),
    ],
    back: context.quit,
  };
}

function startLabel(context: MenuContext): string {
  const { latest, nextLevel } = context;
  const level = hasLevels(context) ? `: level ${nextLevel + 1}` : '';
  return latest ? `Continue${level}` : nextLevel > 0 ? `Start${level}` : 'Start';
}

function savedMenu(context: MenuContext): Menu {
  const back = (): void => context.show('start');
  const games = context.savedGames.map((saved, index) => ({
    ...action(describeSaved(saved, context), () => context.continueGame(saved)),
    id: `saved ${index}`,
  }));
  return {
    title: 'Saved games',
    lines: [context.remark ?? 'To remove one, open it and choose End game.'],
    items: [...games, action('Back', back)],
    isDense: true,
    back,
  };
}

/** Such as "Level 3 · score 1200 · Top: Fair computer". */
function describeSaved(saved: SavedGame, context: MenuContext): string {
  const { base, arrangement } = context;
  const { scores = [], practiceFrom, assisted } = saved;
  const { options, values } = arrange(base, chooseValues(base, saved.options, {}).values);
  const differences = options.flatMap((option) => {
    const value = values[option.name] ?? option.initial;
    const isOther = option.affects === 'rules' && value !== arrangement.values[option.name];
    return isOther ? `${option.label}: ${labelOf(option, value)}` : [];
  });
  const parts = [
    practiceFrom === undefined
      ? hasLevels(context) && `Level ${context.levelOf(saved) + 1}`
      : 'Practice',
    scores.length > 0 && `Score ${scores.join(' : ')}`,
    ...differences,
    assisted && 'assisted',
  ];
  return parts.filter(Boolean).join(' · ') || 'A game';
}

function progressLine({ course }: MenuContext): string[] {
  const won = course?.stars().filter((stars = 0) => stars > 0) ?? [];
  if (!course || won.length === 0) return [];
  const { length } = course.ids;
  if (!course.hasStars) return [`${won.length} of ${length} cleared`];
  return [`${won.reduce((sum: number, stars = 0) => sum + stars, 0)} of ${3 * length} stars`];
}

function levelMenu(context: MenuContext): Menu {
  const { course } = context;
  const { game, setup } = context.arrangement.playable;
  const [stars, openCount = Infinity] = [course?.stars(), course?.openCount()];
  const back = (): void => context.show('start');
  const levels = context.levelTitles.map((_title, level) => ({
    ...action(`${level + 1}`, () => context.play(level)),
    preview: () => context.previewLevel(level),
    stars: course && { won: stars?.[level] ?? 0, of: course.hasStars ? 3 : 1 },
    isLocked: level >= openCount && stars?.[level] === undefined && level !== context.nextLevel,
  }));
  return {
    title: 'Choose a level',
    lines: [
      game.levels?.caption?.(setup, (context.status.level ?? 1) - 1),
      context.latest && `Your game at level ${context.nextLevel + 1} is kept.`,
    ].filter((line) => typeof line === 'string'),
    items: [...levels, action('Back', back)],
    tiles: levels.length,
    cursor: course ? context.nextLevel : 0,
    back,
  };
}

function optionMenu(context: MenuContext): Menu {
  const back = (): void => context.show(context.match ? 'paused' : 'start');
  return {
    title: 'Options',
    lines: context.match ? ['Changing a rule puts this game aside, under Saved games.'] : [],
    items: [
      ...context.arrangement.options.flatMap((option) => itemsOf(option, context)),
      action('Done', back),
    ],
    isDense: true,
    back,
  };
}

function pauseMenu(context: MenuContext): Menu {
  const resume = context.countIn;
  const isPractice = context.match?.isPractice;
  return {
    title: isPractice ? 'Practice' : 'Paused',
    lines: [
      context.pauseReason,
      context.remark,
      unrankedLine(context),
      ...(context.status.remarks ?? []),
    ].filter((line) => typeof line === 'string'),
    items: [
      action('Resume', resume),
      ...buttonItems(context),
      ...replayItems(context).slice(0, 1),
      ...optionsItem(context),
      action('End game', () => {
        context.progress?.discard();
        context.show('start');
      }),
      ...quitItem(context),
    ],
    back: resume,
  };
}

/** A game's rarer buttons, which a finger or a pad has no other way to press. */
function buttonItems(context: MenuContext): MenuItem[] {
  const { match } = context;
  return (match?.channels ?? []).flatMap((channel) => {
    if (channel.kind !== 'button' || !channel.isInMenu) return [];
    return action(channel.label, () => {
      context.show('game');
      for (const isDown of [true, false]) match?.controls.key(channel.keys[0] ?? '', isDown, 0);
    });
  });
}

/** What can follow a level of a course. */
function courseItems(context: MenuContext): MenuItem[] {
  const { outcome, level = 1 } = context.status;
  const next = context.progress?.next;
  return [
    ...(next ? [action('Next level', () => context.continueGame(next))] : []),
    outcome === 'lost'
      ? action('Try again', () => context.newGame(level - 1))
      : action('Play again', context.playAgain),
    ...(hasLevels(context) ? [action('Level selector', () => context.show('levels'))] : []),
  ];
}

function endMenu(context: MenuContext): Menu {
  const course = context.match?.isPractice ? undefined : context.course;
  const { outcome, verdict, scores, feat, level, stars, remarks = [] } = context.status;
  const toStart = (): void => context.show('start');
  // A game with levels goes by way of its start screen, where the selector is.
  const again = hasLevels(context) ? toStart : () => context.newGame();
  const isFinale =
    course && outcome === 'won' && level === course.ids.length && hasLevels(context) && stars;
  return {
    title: isFinale
      ? 'That was the last level!'
      : (verdict ?? (outcome === 'won' ? 'You win!' : 'Game over')),
    headline: scores.length === 1 ? `Score ${scores[0]}` : scores.join(' : '),
    stars: course?.hasStars && stars !== undefined ? { won: stars, of: 3 } : undefined,
    lines: [
      ...remarks,
      ...(context.progress?.isNewBest && feat && !unrankedLine(context)
        ? [`${feat.label} ${feat.value}: a new best!`]
        : bestLine(context)),
    ],
    items: [
      ...(course ? courseItems(context) : [action('Play again', again)]),
      ...replayItems(context),
      ...quitItem(context),
    ],
    back: toStart,
  };
}

function replayItems({ replays, match }: MenuContext): MenuItem[] {
  if (!replays || !match) return [];
  return [
    action('Watch replay', () => replays.watch(match)),
    action('Save replay', () => replays.save(match)),
    ...(replays.copyLink ? [action('Copy link', () => replays.copyLink?.(match))] : []),
  ];
}

function itemsOf(option: Option, context: MenuContext): MenuItem[] {
  const value = context.arrangement.values[option.name] ?? option.initial;
  const item = optionItem(option, value, (next) => context.setOption(option.name, next));
  if (value !== option.pictureValue) return [item];
  const { choosePicture, forgetPicture } = context;
  return [
    item,
    ...(choosePicture ? [action('Choose a picture…', choosePicture)] : []),
    ...(forgetPicture ? [action('Forget the picture', forgetPicture)] : []),
  ];
}

function hasLevels({ levelTitles }: MenuContext): boolean {
  return levelTitles.length > 1;
}

/** Why this game's score is not its result, if it is not. */
function unrankedLine({ match, progress }: MenuContext): string | undefined {
  if (match?.isPractice) return 'Taken over from a replay, so it sets no best.';
  return progress?.origin.assisted === 'late'
    ? 'Only what you scored before the assist is ranked.'
    : undefined;
}

function bestLine(context: MenuContext): string[] {
  const { best, status } = context;
  const { feat } = status;
  const unranked = unrankedLine(context);
  if (unranked) return [unranked];
  return feat && best > 0 ? [`${feat.label} ${best}`] : [];
}

function optionsItem(context: MenuContext): MenuItem[] {
  return context.arrangement.options.length > 0
    ? [action('Options', () => context.show('options'))]
    : [];
}

function quitItem({ quit }: MenuContext): MenuItem[] {
  return quit ? [action('Quit', quit)] : [];
}
