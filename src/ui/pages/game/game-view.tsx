import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Loaded } from '../../../contract/loading.js';
import { mountPlayer, type MakePlayer, type MountOptions } from '../../mount.js';
import { useAbortableEffect, useTitle } from '../hooks.js';
import { linkTo } from '../routes.js';

interface GameViewProps {
  /** The game's name in the catalogue. */
  game: string;
  loaded: Loaded;
  options: MountOptions;
  makePlayer?: MakePlayer;
}

/** The player, as large as the window. Only another `loaded` starts it again. */
export function GameView({ game, loaded, options, makePlayer }: GameViewProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useTitle(options.title);
  useAbortableEffect(
    (signal) => {
      if (!element.current) return;
      const defaults: MountOptions = {
        saveAs: `${game}/${loaded.rules}`,
        edition: loaded.edition,
        linkTo: (text) => new URL(linkTo('replay', { text }), location.href).href,
      };
      const playable = { game: loaded.game, setup: loaded.setup };
      const mounted = mountPlayer(
        element.current,
        playable,
        { ...defaults, ...options },
        makePlayer,
      );
      signal.addEventListener('abort', () => mounted.unmount());
    },
    [loaded],
  );
  return <div ref={element} class="game" />;
}
