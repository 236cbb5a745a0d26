// Which menu each screen of a local game has.
import { action, type Menu } from '../../menus/menu.js';
import { levelMenu, savedMenu, startMenu } from './front-menus.js';
import { endMenu, pauseMenu } from './match-menus.js';
import { itemsOfOption, type LocalContext } from './menu-items.js';

export function localMenu(context: LocalContext): Menu | undefined {
  const { screen, send } = context.navigation;
  const { progress } = context.mode;
  const back = (): void => send({ kind: 'back' });
  if (screen.kind === 'start') return startMenu(context);
  if (screen.kind === 'levels') return levelMenu(context, back);
  if (screen.kind === 'saved') return savedMenu(screen.remark, context, back);
  if (screen.kind === 'options') return optionMenu(context, back);
  if (screen.kind === 'paused') return progress && pauseMenu(screen, progress, context, back);
  return screen.kind === 'over' ? progress && endMenu(progress, context, back) : undefined;
}

function optionMenu(context: LocalContext, back: () => void): Menu {
  const { progress, game } = context.mode;
  return {
    title: 'Options',
    lines: progress ? ['Changing a rule puts this game aside, under Saved games.'] : [],
    items: [
      ...game.options.flatMap((option) => itemsOfOption(option, context)),
      action('Done', back),
    ],
    isDense: true,
    back,
  };
}
