// The menus round any game.
import type { Status } from '../contract/game.js';
import type { Option, OptionValue } from '../contract/options.js';
import { action, type Menu, type MenuItem } from '../menus/menu.js';
import { optionItem } from '../menus/option-item.js';
import type { Arrangement } from './arrangement.js';

export type Screen = 'start' | 'levels' | 'options' | 'game' | 'paused' | 'over';

/** What the menus show, and what they can do. */
export interface MenuContext {
  title: string;
  tagline?: string;
  levelTitles: readonly string[];
  arrangement: Arrangement;
  best: number;
  isNewBest: boolean;
  /** Whether a game is under way behind the menu. */
  isInGame: boolean;
  status: Status;
  show(screen: Screen): void;
  play(level?: number): void;
  previewLevel(level: number): void;
  setOption(name: string, value: OptionValue): void;
  /** These are present where the host can do them. */
  quit?: () => void;
  choosePicture?: () => void;
  forgetPicture?: () => void;
}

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
  const { options } = context.arrangement;
  const main = options.filter(({ isMain }) => isMain);
  return {
    title: context.title,
    lines: [...(context.tagline ? [context.tagline] : []), ...bestLine(context)],
    items: [
      action('Start', () => context.play()),
      ...main.flatMap((option) => itemsOf(option, context)),
      ...(hasLevels(context) ? [action('Level selector', () => context.show('levels'))] : []),
      ...(options.length > main.length ? optionsItem(context) : []),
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
  const back = (): void => context.show(context.isInGame ? 'paused' : 'start');
  return {
    title: 'Options',
    lines: context.isInGame ? ['Changing a rule ends this game.'] : [],
    items: [
      ...context.arrangement.options.flatMap((option) => itemsOf(option, context)),
      action('Done', back),
    ],
    back,
  };
}

function pauseMenu(context: MenuContext): Menu {
  const resume = (): void => context.show('game');
  return {
    title: 'Paused',
    lines: [],
    items: [
      action('Resume', resume),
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
    items: [action('Play again', again), ...optionsItem(context), ...quitItem(context)],
    back: toStart,
  };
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

function bestLine({ best, status: { feat } }: MenuContext): string[] {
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
