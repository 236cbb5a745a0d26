// The way in to the inspector, whose code is fetched only when it is first opened.
import { signal as createSignal, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Look } from '../../contract/surface.js';
import type { PlayerPage } from '../player/player-page.js';
import type { InspectorHost, OpenInspector, Watched } from './host.js';

const NOT_LOADED = 'The inspector could not be loaded. Is the server still running?';

export interface LazyInspector extends OpenInspector {
  readonly canOpen: boolean;
  readonly isOpen: boolean;
  readonly panel: ReadonlySignal<JSX.Element | undefined>;
  toggle: () => void;
}

type Opener = (watched: Watched, host: InspectorHost) => OpenInspector;

export function createLazyInspector(
  { player, notices, refresh }: PlayerPage,
  lookAt: (pixel: number) => Look,
): LazyInspector {
  const panel = createSignal<JSX.Element | undefined>(undefined);
  const host = { panel, player, lookAt, notices, onChange: refresh };
  let opener: Opener | undefined;
  let wanted: Watched['kind'] | undefined;
  let open: { watched: Watched; inspector: OpenInspector } | undefined;

  function watchedNow(): Watched | undefined {
    const { screen, mode } = player;
    const watched = screen.kind === 'replay' ? screen.source : mode.match;
    return watched?.session.game.inspect && watched;
  }

  /** It stays open from one game to the next, and each gets its own. A replay is asked for apart. */
  function follow(): void {
    if ((wanted === 'replay') !== (player.screen.kind === 'replay')) wanted = undefined;
    const watched = wanted && opener && watchedNow();
    if (open?.watched === watched) return;
    panel.value = undefined;
    open = watched && opener && { watched, inspector: opener(watched, host) };
    refresh();
  }

  function toggle(): void {
    const watched = watchedNow();
    if (!watched) return;
    wanted = wanted ? undefined : watched.kind;
    // At once, since the next key may be for the menu that the inspector hides.
    if (opener) return follow();
    import('./open.js').then(
      ({ openInspector }) => {
        opener = openInspector;
        notices.withdraw(NOT_LOADED);
        follow();
      },
      () => {
        wanted = undefined;
        notices.notify(NOT_LOADED);
      },
    );
  }

  return {
    panel,
    get canOpen() {
      return watchedNow() !== undefined;
    },
    get isOpen() {
      return open !== undefined;
    },
    toggle,
    update() {
      follow();
      return open?.inspector.update() ?? true;
    },
    draw: (surface, look) => open?.inspector.draw(surface, look),
  };
}
