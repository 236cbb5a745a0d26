// The menus round any game.
import type { Status } from '../contract/game.js';
import type { Option, OptionValue } from '../contract/options.js';
import { action, type Action, type Menu, type MenuItem } from '../menus/menu.js';
import { optionItem } from '../menus/option-item.js';
import type { Arrangement } from './arrangement.js';
import type { Course } from './course.js';
import type { Match } from './match.js';

export type Screen = 'start' | 'levels' | 'options' | 'game' | 'paused' | 'over';

/** What a host can do with the recording of a game. */
export interface Replays {
  watch(match: Match): void;
  save(match: Match): void;
  copyLink?(match: Match): void;
  keepBest(match: Match, ranking: string, value: number): void;
  watchBest(ranking: string): void;
}

/** What the menus show, and what they can do. */
export interface MenuContext {
  title: string;
  tagline?: string;
  levelTitles: readonly string[];
  arrangement: Arrangement;
  course: Course | undefined;
  best: number;
  isNewBest: boolean;
  /** The game behind the menu, if one is under way or just over. */
  match: Match | undefined;
  pauseReason: string | undefined;
  status: Status;
  show(screen: Screen): void;
  play(level?: number): void;
  /** With a short count, if a ball is in play. */
  countIn: () => void;
  endGame(): void;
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

const PRACTICE_LINE = 'Taken over from a replay, so it sets no best.';

export function menuFor(screen: Screen, context: MenuContext): Menu | undefined {
  switch (screen) {
    case 'start':
      return startMenu(context);
    case 'levels':
      return levelMenu(context);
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
  const { replays } = context;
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
      ...main.flatMap((option) => itemsOf(option, context)),
      ...(hasLevels(context) ? [action('Level selector', () => context.show('levels'))] : []),
      ...(options.length > main.length ? optionsItem(context) : []),
      ...(replays && context.best > 0
        ? [action('Watch your best', () => replays.watchBest(ranking))]
        : []),
      ...(context.moreActions ?? []).map(({ label, run }) => action(label, run)),
      ...quitItem(context),
    ],
    back: context.quit,
  };
}

function startLabel({ course, arrangement }: MenuContext): string {
  if (!course) return 'Start';
  const level = course.length > 1 ? `: level ${course.next + 1}` : '';
  return course.isUnderway(arrangement)
    ? `Continue${level}`
    : course.next > 0
      ? `Start${level}`
      : 'Start';
}

function progressLine({ course }: MenuContext): string[] {
  const won = course?.stars().reduce((sum: number, stars = 0) => sum + stars, 0);
  if (!course || !won) return [];
  return [
    course.hasStars ? `${won} of ${3 * course.length} stars` : `${won} of ${course.length} cleared`,
  ];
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
    isLocked: level >= openCount && !stars?.[level],
  }));
  return {
    title: 'Choose a level',
    lines: [
      game.levels?.caption?.(setup, (context.status.level ?? 1) - 1),
      course?.isUnderway(context.arrangement) && `Any but ${course.next + 1} starts a new run.`,
    ].filter((line) => typeof line === 'string'),
    items: [...levels, action('Back', back)],
    tiles: levels.length,
    cursor: Math.min(course?.next ?? 0, levels.length - 1),
    back,
  };
}

function optionMenu(context: MenuContext): Menu {
  const back = (): void => context.show(context.match ? 'paused' : 'start');
  return {
    title: 'Options',
    lines: context.match ? ['Changing a rule ends this game.'] : [],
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
      isPractice && PRACTICE_LINE,
      ...(context.status.remarks ?? []),
    ].filter((line) => typeof line === 'string'),
    items: [
      action('Resume', resume),
      ...buttonItems(context),
      ...replayItems(context).slice(0, 1),
      ...optionsItem(context),
      action('End game', () => {
        context.endGame();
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
function courseItems(course: Course, context: MenuContext): MenuItem[] {
  const { outcome, level = 1 } = context.status;
  return [
    ...(course.isUnderway(context.arrangement) ? [action('Next level', () => context.play())] : []),
    action(outcome === 'won' ? 'Play again' : 'Try again', () => context.play(level - 1)),
    ...(hasLevels(context) ? [action('Level selector', () => context.show('levels'))] : []),
  ];
}

function endMenu(context: MenuContext): Menu {
  const course = context.match?.isPractice ? undefined : context.course;
  const { outcome, verdict, scores, feat, level, stars, remarks = [] } = context.status;
  const toStart = (): void => context.show('start');
  // A game with levels goes by way of its start screen, where the selector is.
  const again = hasLevels(context) ? toStart : () => context.play();
  const isFinale =
    course && outcome === 'won' && level === course.length && hasLevels(context) && stars;
  return {
    title: isFinale
      ? 'That was the last level!'
      : (verdict ?? (outcome === 'won' ? 'You win!' : 'Game over')),
    headline: scores.length === 1 ? `Score ${scores[0]}` : scores.join(' : '),
    stars: course?.hasStars && stars !== undefined ? { won: stars, of: 3 } : undefined,
    lines: [
      ...remarks,
      ...(context.isNewBest && feat
        ? [`${feat.label} ${feat.value}: a new best!`]
        : bestLine(context)),
    ],
    items: [
      ...(course ? courseItems(course, context) : [action('Play again', again)]),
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

function bestLine({ best, match, status: { feat } }: MenuContext): string[] {
  if (match?.isPractice) return [PRACTICE_LINE];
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
