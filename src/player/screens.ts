// The menus round any game.
import type { Status } from '../contract/game.js';
import type { Option, OptionValue } from '../contract/options.js';
import { action, type Menu, type MenuItem } from '../menus/menu.js';
import { optionItem } from '../menus/option-item.js';
import type { Arrangement } from './arrangement.js';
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
  best: number;
  isNewBest: boolean;
  /** The game behind the menu, if one is under way or just over. */
  match: Match | undefined;
  pauseReason: string | undefined;
  status: Status;
  show(screen: Screen): void;
  play(level?: number): void;
  previewLevel(level: number): void;
  setOption(name: string, value: OptionValue): void;
  /** These are present where the host can do them. */
  quit?: () => void;
  choosePicture?: () => void;
  forgetPicture?: () => void;
  replays?: Replays;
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
    lines: [...(context.tagline ? [context.tagline] : []), ...bestLine(context)],
    items: [
      action('Start', () => context.play()),
      ...main.flatMap((option) => itemsOf(option, context)),
      ...(hasLevels(context) ? [action('Level selector', () => context.show('levels'))] : []),
      ...(options.length > main.length ? optionsItem(context) : []),
      ...(replays && context.best > 0
        ? [action('Watch your best', () => replays.watchBest(ranking))]
        : []),
      ...quitItem(context),
    ],
    back: context.quit,
  };
}

function levelMenu(context: MenuContext): Menu {
  const back = (): void => context.show('start');
  const levels = context.levelTitles.map((_title, level) => ({
    ...action(`${level + 1}`, () => context.play(level)),
    preview: () => context.previewLevel(level),
  }));
  return {
    title: 'Choose a level',
    lines: [],
    items: [...levels, action('Back', back)],
    tiles: levels.length,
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
    back,
  };
}

function pauseMenu(context: MenuContext): Menu {
  const resume = (): void => context.show('game');
  const isPractice = context.match?.isPractice;
  return {
    title: isPractice ? 'Practice' : 'Paused',
    lines: [context.pauseReason, isPractice && PRACTICE_LINE].filter(
      (line) => typeof line === 'string',
    ),
    items: [
      action('Resume', resume),
      ...replayItems(context).slice(0, 1),
      ...optionsItem(context),
      action('End game', () => context.show('start')),
      ...quitItem(context),
    ],
    back: resume,
  };
}

function endMenu(context: MenuContext): Menu {
  const { outcome, verdict, scores, feat } = context.status;
  const toStart = (): void => context.show('start');
  // A game with levels goes by way of its start screen, where the selector is.
  const again = hasLevels(context) ? toStart : () => context.play();
  return {
    title: verdict ?? (outcome === 'won' ? 'You win!' : 'Game over'),
    headline: scores.length === 1 ? `Score ${scores[0]}` : scores.join(' : '),
    lines:
      context.isNewBest && feat ? [`${feat.label} ${feat.value}: a new best!`] : bestLine(context),
    items: [action('Play again', again), ...replayItems(context), ...quitItem(context)],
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
