// A menu is data, walked by previous, next, select and back, so that a page and a three-button
// device share it.

export interface Stars {
  won: number;
  of: number;
}

export interface Action {
  kind: 'action';
  label: string;
  /** It keeps the cursor while its label changes. */
  id?: string;
  /** What it would change, as that is now. */
  value?: string;
  /** A sentence about it, on a card. */
  detail?: string;
  run(): void;
  /** Called when the cursor comes to it. */
  preview?(): void;
  /** For a level: how many of its `of` stars are won. */
  stars?: Stars;
  isLocked?: boolean;
}

export interface Choice {
  kind: 'choice';
  label: string;
  value: string;
  /** Steps to the next value or the one before, round and round. */
  change(by: 1 | -1): void;
}

/** Only for a host that can be typed into. */
export interface Text {
  kind: 'text';
  label: string;
  value: string;
  most: number;
  set(text: string): void;
}

export type MenuItem = Action | Choice | Text;

export interface Menu {
  title: string;
  /** A figure to show large, such as the score. */
  headline?: string;
  stars?: Stars;
  /** A QR code: an SVG path of its dark squares, in a square of `size`. */
  qr?: { size: number; path: string };
  lines: readonly string[];
  table?: readonly { cells: readonly string[]; isOwn: boolean }[];
  items: readonly MenuItem[];
  /** Whether it is long, and wants a smaller title and wider rows. */
  isDense?: boolean;
  /** The first `tiles` items are short, and may be laid out as a grid. */
  tiles?: number;
  /** Whether its items are cards, side by side where there is room. */
  hasCards?: boolean;
  /** While it has this, the next key goes to it. It gets `undefined` if the player turns away. */
  takeKey?: (code: string | undefined) => void;
  /** The item that the cursor starts on: by default, the first. */
  cursor?: number;
  back?: () => void;
}

export type Direction = 'previous' | 'next' | 'up' | 'down' | 'left' | 'right';

export const TILES_ACROSS = 5;

export function wayOf(direction: Direction): 1 | -1 {
  return direction === 'next' || direction === 'down' || direction === 'right' ? 1 : -1;
}

/** Gives the new cursor, which stops at the first and last item. Sideways, it changes a choice. */
export function walk(menu: Menu, cursor: number, direction: Direction): number {
  const item = menu.items[cursor];
  if (item?.kind === 'choice' && (direction === 'left' || direction === 'right')) {
    item.change(wayOf(direction));
    return cursor;
  }
  const jumpsRow = cursor < (menu.tiles ?? 0) && (direction === 'up' || direction === 'down');
  const next = cursor + wayOf(direction) * (jumpsRow ? TILES_ACROSS : 1);
  return next < 0 ? cursor : Math.min(next, menu.items.length - 1);
}

export function select(item: MenuItem): void {
  if (item.kind === 'choice') item.change(1);
  else if (item.kind === 'action' && !item.isLocked) item.run();
}

export function action(label: string, run: () => void): Action {
  return { kind: 'action', label, run };
}
