// In a page, a menu's cursor is the browser's own focus.
import { walk, type Direction, type Menu } from '../menus/menu.js';

const ITEM = '.carom-item';

export function walkMenu(root: HTMLElement, menu: Menu, direction: Direction): void {
  const elements = [...root.querySelectorAll<HTMLElement>(ITEM)];
  const cursor = elements.findIndex((element) => element === document.activeElement);
  elements[cursor < 0 ? 0 : walk(menu, cursor, direction)]?.focus();
}

/** Or the first, if the focus is elsewhere. */
export function pressFocusedItem(root: HTMLElement): void {
  const elements = [...root.querySelectorAll<HTMLElement>(ITEM)];
  (elements.find((element) => element === document.activeElement) ?? elements[0])?.click();
}

/** Puts the focus on the first item, unless some button already has it. */
export function restoreFocus(root: HTMLElement): void {
  if (!(document.activeElement instanceof HTMLButtonElement)) focusFirstItem(root);
}

function focusFirstItem(root: HTMLElement): void {
  root.querySelector<HTMLElement>(ITEM)?.focus({ preventScroll: true });
}

export function focusItem(root: HTMLElement, cursor: number): void {
  const item = root.querySelectorAll<HTMLElement>(ITEM)[cursor];
  item?.focus({ preventScroll: true });
  // Only the menu's own list scrolls, and never the page round it.
  const [block, list] = [item?.parentElement, item?.closest('.carom-tiles')];
  if (item && block && list) list.scrollTop = block.offsetTop + item.offsetTop - item.offsetHeight;
}
