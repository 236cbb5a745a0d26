// What the bar's buttons do, and the keys that work on every screen.
import type { LazyInspector } from '../inspector/lazy-inspector.js';
import type { PlayerPage } from './player-page.js';

export interface Commands {
  toggleSound: () => void;
  toggleFullScreen: () => void;
  toggleInspector: () => void;
  /** Closes the inspector if it is open, or else the replay. */
  leaveReplay: () => void;
}

export function createCommands(page: PlayerPage, inspector: LazyInspector): Commands {
  const { element, player, saves, notices } = page;
  return {
    toggleSound() {
      void saves.saveMuted(!saves.isMuted);
      page.refresh();
    },
    toggleFullScreen() {
      // An iPhone has none, nor has a frame that is not allowed it.
      if (!document.fullscreenEnabled) return;
      const change = document.fullscreenElement
        ? document.exitFullscreen()
        : element.requestFullscreen();
      change.catch(() => notices.tell('The browser refused full screen.'));
    },
    toggleInspector: inspector.toggle,
    leaveReplay: () => (inspector.isOpen ? inspector.toggle() : player.send({ kind: 'back' })),
  };
}
