// In a page, a menu's cursor is the browser's own focus.
import { moveCursor, type Menu } from '../../menus/menu.js';

export type Direction = 'previous' | 'next' | 'up' | 'down' | 'left' | 'right';

export const TILES_ACROSS = 5;
const ITEM = '.carom-item';

export function walkMenu(root: HTMLElement, menu: Menu, direction: Direction): void {
  const elements = [...root.querySelectorAll<HTMLElement>(ITEM)];
  const cursor = elements.findIndex((element) => element === document.activeElement);
  const item = menu.items[cursor];
  const way = direction === 'next' || direction === 'down' || direction === 'right' ? 1 : -1;
  const isSideways = direction === 'left' || direction === 'right';
  if (item?.kind === 'choice' && isSideways) return item.change(way);
  const jumpsRow = cursor < (menu.tiles ?? 0) && (direction === 'up' || direction === 'down');
  const by = jumpsRow ? way * TILES_ACROSS : way;
  if (item && cursor + by < 0) return;
  elements[item ? moveCursor(menu, cursor, by) : 0]?.focus();
}

/** Puts the focus on the first item, unless some button already has it. */
export function restoreFocus(root: HTMLElement): void {
  if (!(document.activeElement instanceof HTMLButtonElement)) focusFirstItem(root);
}

export function focusFirstItem(root: HTMLElement): void {
  root.querySelector<HTMLElement>(ITEM)?.focus({ preventScroll: true });
}
