// The input router on a page, where a menu's commands move and press the focus.
import { createInputRouter, type InputRouter } from '../../player/input-router.js';
import { pressFocusedItem, walkMenu } from '../menu-focus.js';
import type { PlayerPage } from './player-page.js';

export function createPageRouter({ element, player }: PlayerPage): InputRouter {
  return createInputRouter({
    player,
    command(command) {
      const menu = player.menu();
      if (!menu) return;
      if (command === 'select') pressFocusedItem(element);
      else if (command === 'back') menu.back?.();
      else walkMenu(element, menu, command);
    },
  });
}
