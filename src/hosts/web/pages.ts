// The page for each kind of address. All but a game's are fetched when they are first wanted.
import type { MountOptions } from '../../ui/mount.js';
import type { Place } from '../../ui/pages/routes.js';
import { showGame } from '../../ui/pages/game/game-page.js';
import type { HomeActions } from '../../ui/pages/home/home.js';
import type { Offered } from '../../ui/pages/sets/sources.js';

/** What a click or a drop asks for that an address does not say. */
export interface Intent {
  /** A click on a card goes straight to play; the same address, typed or reloaded, does not. */
  opensAt?: MountOptions['opensAt'];
  /** A replay or a backup. */
  file?: File;
  levelFiles?: readonly Offered[];
}

export async function showPlace(
  main: HTMLElement,
  place: Place,
  asked: Intent,
  actions: HomeActions,
  signal: AbortSignal,
): Promise<void> {
  switch (place.kind) {
    case 'game':
      return showGame(main, place, { opensAt: asked.opensAt }, signal);
    case 'home':
      return (await import('../../ui/pages/home/home.js')).showHome(main, actions, signal);
    case 'replay':
      return (await import('../../ui/pages/game/replay-page.js')).showReplay(
        main,
        asked.file ?? place.text,
        signal,
      );
    case 'sets':
      return (await import('../../ui/pages/sets/sets-page.js')).showSets(
        main,
        place.isServed ? 'served' : asked.levelFiles,
        signal,
      );
    case 'set':
      return (await import('../../ui/pages/sets/play-set.js')).showSet(main, place, signal);
    case 'level':
      return (await import('../../ui/pages/sets/play-set.js')).showLinkedLevel(
        main,
        place.text,
        signal,
      );
    case 'editor':
      return (await import('../../ui/pages/editor/editor-page.js')).showEditor(
        main,
        place.source,
        signal,
      );
    case 'online':
    case 'room':
      return (await import('../../ui/pages/online/lobby.js')).showLobby(main, place, signal);
    case 'data':
      return (await import('../../ui/pages/data/data-page.js')).showData(main, asked.file, signal);
  }
}
