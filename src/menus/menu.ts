// A menu is data, walked by previous, next, select and back, so that a page and a three-button
// device share it.
import { clamp } from '../contract/vectors.js';

export interface Action {
  kind: 'action';
  label: string;
  run(): void;
  /** Called when the cursor comes to it. */
  preview?(): void;
}

export interface Choice {
  kind: 'choice';
  label: string;
  value: string;
  /** Steps to the next value or the one before, round and round. */
  change(by: 1 | -1): void;
}

export type MenuItem = Action | Choice;

export interface Menu {
  title: string;
  /** A figure to show large, such as the score. */
  headline?: string;
  lines: readonly string[];
  items: readonly MenuItem[];
  /** The first `tiles` items are short, and may be laid out as a grid. */
  tiles?: number;
  back?: () => void;
}

/** The cursor stops at the first and last item. */
export function moveCursor(menu: Menu, cursor: number, by: number): number {
  return clamp(cursor + by, 0, menu.items.length - 1);
}

export function select(item: MenuItem): void {
  if (item.kind === 'action') item.run();
  else item.change(1);
}

export function action(label: string, run: () => void): Action {
  return { kind: 'action', label, run };
}
