// A pad's buttons on a page: in play they reach the game, and in a menu they move the focus.
import type { Menu } from '../../menus/menu.js';
import { createKeyRouter, type KeyRouter } from '../../player/key-router.js';
import type { Player } from '../../player/player.js';
import { pressFocusedItem, walkMenu } from './menu-focus.js';

export function routePad(
  element: HTMLElement,
  player: Player,
  menuOf: () => Menu | undefined,
): KeyRouter {
  return createKeyRouter({
    player,
    command(command) {
      const menu = menuOf();
      if (!menu) return;
      if (command === 'select') pressFocusedItem(element);
      else if (command !== 'back') walkMenu(element, menu, command);
      // Back from the start screen is the arcade, where a pad could do nothing.
      else if (player.screen !== 'start') menu.back?.();
    },
  });
}
