// The way in to the inspector, whose code is fetched only when it is first opened.
import type { InspectorHost, OpenInspector, Watched } from './host.js';

const NOT_LOADED = 'The inspector could not be loaded. Is the server still running?';

export interface InspectorDoor extends Omit<OpenInspector, 'close'> {
  readonly isOpen: boolean;
  toggle: () => void;
}

type Opener = (watched: Watched, host: InspectorHost) => OpenInspector;

export function createInspectorDoor(
  host: InspectorHost & { watched(): Watched | undefined },
  signal: AbortSignal,
): InspectorDoor {
  let opener: Opener | undefined;
  let isWanted = false;
  let open: { source: unknown; inspector: OpenInspector } | undefined;

  /** It stays open from one game to the next, and each game gets its own. */
  function follow(): void {
    const watched = isWanted && opener && !signal.aborted ? host.watched() : undefined;
    if (open?.source === watched?.source) return;
    open?.inspector.close();
    open = watched && opener && { source: watched.source, inspector: opener(watched, host) };
    host.onChange();
  }

  function toggle(): void {
    if (!host.watched()) return;
    isWanted = !isWanted;
    import('./open.js').then(
      ({ openInspector }) => {
        opener = openInspector;
        host.notices.withdraw(NOT_LOADED);
        follow();
      },
      () => {
        isWanted = false;
        host.notices.notify(NOT_LOADED);
      },
    );
  }

  signal.addEventListener('abort', follow);
  return {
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
