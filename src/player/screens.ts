// The menus round any game.
import type { Status } from '../contract/game.js';
import { action, type Menu, type MenuItem } from '../menus/menu.js';

export type Screen = 'start' | 'levels' | 'game' | 'paused' | 'over';

/** What the menus show, and what they can do. */
export interface MenuContext {
  title: string;
  tagline?: string;
  levelTitles: readonly string[];
  best: number;
  isNewBest: boolean;
  status: Status;
  show(screen: Screen): void;
  play(level?: number): void;
  previewLevel(level: number): void;
  /** Present where the host has somewhere to go. */
  quit?: () => void;
}

export function menuFor(screen: Screen, context: MenuContext): Menu | undefined {
  switch (screen) {
    case 'start':
      return startMenu(context);
    case 'levels':
      return levelMenu(context);
    case 'paused':
      return pauseMenu(context);
    case 'over':
      return endMenu(context);
    case 'game':
      return undefined;
  }
}

function startMenu(context: MenuContext): Menu {
  const hasLevels = context.levelTitles.length > 1;
  return {
    title: context.title,
    lines: [
      ...(context.tagline ? [context.tagline] : []),
      ...(context.best > 0 ? [bestLine(context)] : []),
    ],
    items: [
      action('Start', () => context.play()),
      ...(hasLevels ? [action('Level selector', () => context.show('levels'))] : []),
      ...quitItem(context),
    ],
    back: context.quit,
  };
}

function levelMenu(context: MenuContext): Menu {
  const back = (): void => context.show('start');
  const levels = context.levelTitles.map((title, level) => ({
    ...action(title, () => context.play(level)),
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

function pauseMenu(context: MenuContext): Menu {
  const resume = (): void => context.show('game');
  return {
    title: 'Paused',
    lines: [],
    items: [
      action('Resume', resume),
      action('End game', () => context.show('start')),
      ...quitItem(context),
    ],
    back: resume,
  };
}

function endMenu(context: MenuContext): Menu {
  const again = (): void => context.show('start');
  return {
    title: context.status.outcome === 'won' ? 'You win!' : 'Game over',
    headline: `Score ${context.status.scores.join(' : ')}`,
    lines: [context.isNewBest ? 'A new high score!' : bestLine(context)],
    items: [action('Play again', again), ...quitItem(context)],
    back: again,
  };
}

function bestLine({ best }: MenuContext): string {
  return `High score ${best}`;
}

function quitItem({ quit }: MenuContext): MenuItem[] {
  return quit ? [action('Quit', quit)] : [];
}
