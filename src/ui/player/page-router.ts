// A pad's buttons on a page: in play they reach the game, and in a menu they move the focus.
import { createInputRouter, type InputRouter } from '../../player/input-router.js';
import type { Player } from '../../player/player.js';
import { pressFocusedItem, walkMenu } from '../menu-focus.js';

export function routePad(element: HTMLElement, player: Player, mayLeave = false): InputRouter {
  return createInputRouter({
    player,
    command(command) {
      const menu = player.menu();
      if (!menu) return;
      if (command === 'select') pressFocusedItem(element);
      else if (command !== 'back') walkMenu(element, menu, command);
      // Back from the start screen is the arcade, where an Arduino could do nothing.
      else if (mayLeave || player.screen.kind !== 'start') menu.back?.();
    },
  });
}
