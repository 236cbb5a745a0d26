import type { JSX } from 'preact';
import {
  select,
  TILES_ACROSS,
  type Action,
  type Choice,
  type Menu,
  type MenuItem,
  type Stars,
} from '../../menus/menu.js';
import { focusItem } from '../menu-focus.js';

/** How many rows of tiles make a block. */
const BLOCK_ROWS = 20;

const opened = new WeakSet<HTMLElement>();

export function MenuView({ menu }: { menu: Menu }): JSX.Element {
  function onShown(panel: HTMLElement | null): void {
    if (!panel || opened.has(panel)) return;
    opened.add(panel);
    focusItem(panel, menu.cursor ?? 0);
  }
  const tiles = menu.items.slice(0, menu.tiles ?? 0);
  return (
    <section
      ref={onShown}
      class={menu.isDense ? 'carom-menu carom-dense' : 'carom-menu'}
      role="dialog"
      aria-label={menu.title}
      aria-description={[menu.headline, ...menu.lines].join(' ')}
    >
      <h2>{menu.title}</h2>
      <div class="carom-text" aria-live="polite">
        {menu.stars && starsView(menu.stars)}
        {menu.headline && <p class="carom-headline">{menu.headline}</p>}
        {menu.qr && (
          <svg
            role="img"
            aria-label="The link as a QR code"
            viewBox={`0 0 ${menu.qr.size} ${menu.qr.size}`}
          >
            <path d={menu.qr.path} />
          </svg>
        )}
        {menu.lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {menu.table?.[0] && (
        <table aria-label="Place, initials, result and date">
          <tbody>
            {menu.table.map(({ cells, isOwn }) => (
              <tr key={cells[0]} aria-current={isOwn}>
                {cells.map((cell, index) => (
                  <td key={index}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {tiles.length > 0 && tilesView(tiles)}
      <div class={menu.hasCards ? 'carom-items carom-cards' : 'carom-items'}>
        {menu.items.slice(tiles.length).map(itemView)}
      </div>
    </section>
  );
}

/** In blocks, so that the browser need not lay out those that are out of sight. */
function tilesView(tiles: readonly MenuItem[]): JSX.Element {
  const size = TILES_ACROSS * BLOCK_ROWS;
  return (
    <div class="carom-tiles" style={{ '--columns': TILES_ACROSS, '--rows': BLOCK_ROWS }}>
      {Array.from({ length: Math.ceil(tiles.length / size) }, (_, block) => (
        <div>{tiles.slice(block * size, (block + 1) * size).map(itemView)}</div>
      ))}
    </div>
  );
}

function itemView(item: MenuItem): JSX.Element {
  if (item.kind === 'text')
    return (
      <input
        key={item.label}
        class="carom-item carom-text-field"
        aria-label={item.label}
        placeholder={item.label}
        value={item.value}
        maxLength={item.most}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => item.set(currentTarget.value)}
      />
    );
  return (
    <button
      key={('id' in item && item.id) || item.label}
      type="button"
      class={`carom-item carom-${item.value === undefined ? 'action' : 'choice'}`}
      aria-label={item.value && `${item.label}: ${item.value}`}
      aria-disabled={item.kind === 'action' && item.isLocked ? true : undefined}
      onClick={() => select(item)}
      onFocus={() => item.kind === 'action' && item.preview?.()}
      // A mouse that was steering must not take the cursor, or Space would choose what it crossed.
      onPointerMove={({ currentTarget }) =>
        'preview' in item && currentTarget.focus({ preventScroll: true })
      }
    >
      {item.value === undefined ? item.label : valueView(item)}
      {item.kind === 'action' && item.detail && <small>{item.detail}</small>}
      {item.kind === 'action' && item.stars && starsView(item.stars)}
    </button>
  );
}

function starsView({ won, of }: Stars): JSX.Element {
  const label = of === 1 ? (won ? 'cleared' : 'not cleared') : `${won} of ${of} stars`;
  return (
    <span class="carom-stars" role="img" aria-label={label}>
      {of === 1 ? (won ? '✓' : '·') : '★'.repeat(won) + '☆'.repeat(of - won)}
    </span>
  );
}

/** The whole row steps forward, and the left arrow, like the left key, steps back. */
function valueView(item: Action | Choice): JSX.Element {
  function stepBack(event: MouseEvent): void {
    event.stopPropagation();
    if (item.kind === 'choice') item.change(-1);
  }
  return (
    <>
      <span class="carom-label">{item.label}</span>
      {item.kind === 'choice' && (
        <span class="carom-step" onClick={stepBack}>
          ‹
        </span>
      )}
      <span class="carom-value">{item.value}</span>
      {item.kind === 'choice' && <span class="carom-step">›</span>}
    </>
  );
}
