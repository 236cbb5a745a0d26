import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { moveCursor, type Menu, type MenuItem } from '../../../menus/menu.js';

const ITEM = '.carom-item';

/** The cursor is the browser's own focus. */
export function moveFocus(root: HTMLElement, menu: Menu, by: number): void {
  const items = [...root.querySelectorAll<HTMLElement>(ITEM)];
  const cursor = items.findIndex((item) => item === document.activeElement);
  items[cursor < 0 ? 0 : moveCursor(menu, cursor, by)]?.focus();
}

export function MenuView({ menu }: { menu: Menu }): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  const id = useId();
  useLayoutEffect(
    () => panel.current?.querySelector<HTMLElement>(ITEM)?.focus({ preventScroll: true }),
    [],
  );
  const tiles = menu.items.slice(0, menu.tiles ?? 0);
  return (
    <section
      ref={panel}
      class="carom-menu"
      role="dialog"
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-text`}
    >
      <h2 id={`${id}-title`}>{menu.title}</h2>
      <div id={`${id}-text`} class="carom-text">
        {menu.headline && <p class="carom-headline">{menu.headline}</p>}
        {menu.lines.map((line) => (
          <p>{line}</p>
        ))}
      </div>
      {tiles.length > 0 && <div class="carom-tiles">{tiles.map(itemView)}</div>}
      <div class="carom-items">{menu.items.slice(tiles.length).map(itemView)}</div>
    </section>
  );
}

function itemView(item: MenuItem): JSX.Element {
  return (
    <button
      type="button"
      class="carom-item"
      onClick={() => item.run()}
      onFocus={() => item.preview?.()}
      // Only a mouse that moves takes the cursor; one left lying over a button does not.
      onPointerMove={({ currentTarget }) => currentTarget.focus({ preventScroll: true })}
    >
      {item.label}
    </button>
  );
}
