// Puts a player on a page, with the devices that drive it.
import type { Menu } from '../../menus/menu.js';
import type { Player } from '../../player/player.js';
import { createBoardDoor } from './board/door.js';
import { guardDoublePress } from './double-press.js';
import type { Watched } from './inspector/host.js';
import { listenToKeyboard } from './keyboard.js';
import { routePad } from './pad.js';
import { listenToPointer } from './pointer.js';
import { showInShell, type Shell, type View } from './shell.js';
import { ControlsView, ServePrompt } from './views/controls-view.js';
import { IconButton } from './views/icon-button.js';
import { MenuView } from './views/menu-view.js';
import { SlidersView } from './views/sliders-view.js';

/** Returns a function that brings the page up to date. `signal` takes it all down again. */
export function showPlayer(
  shell: Shell,
  quit: (() => void) | undefined,
  signal: AbortSignal,
): () => void {
  const { element, player, title, store, notify } = shell;
  const focusStage = (): void => shown.stage.current?.focus({ preventScroll: true });
  const menuOf = (): Menu | undefined => board?.menu() ?? player.menu();
  const pad = routePad(element, player, menuOf);
  const seat = { player, key: pad.key };
  const board = createBoardDoor({ seat, store, notify, onChange: update }, signal);
  let shownScreen = '';

  function view(): View {
    const { screen, channels } = player;
    const { phase, scores } = player.status();
    const menu = menuOf();
    const isInPlay = screen === 'game';
    return {
      phase: isInPlay ? phase : screen,
      heading: player.match?.isPractice ? `${title}: practice` : title,
      label: isInPlay ? `${title}, score ${scores.join(' to ')}` : title,
      back: quit && { label: 'Leave this game', run: quit },
      buttons: (
        <>
          {board && (
            <IconButton
              label={board.isReady ? 'The board is connected' : 'Connect a board'}
              icon="board"
              isLit={board.isReady}
              onClick={board.toggle}
            />
          )}
          {player.arrangement.options.length > 0 && (
            <IconButton
              label="Change options"
              icon="options"
              onClick={() => player.showOptions()}
            />
          )}
          <IconButton
            label="Pause"
            icon="pause"
            isDisabled={!isInPlay}
            onClick={() => player.pause()}
          />
        </>
      ),
      over: menu ? (
        <div class="carom-veil">
          <MenuView key={`${screen} ${menu.title}`} menu={menu} />
        </div>
      ) : (
        phase === 'serving' && !player.hasServed && <ServePrompt channels={channels} />
      ),
      below: (
        <>
          <SlidersView player={player} onRelease={focusStage} />
          <ControlsView channels={channels} />
        </>
      ),
    };
  }

  function frame(nowMs: number): boolean {
    player.frame(nowMs);
    board?.frame(nowMs);
    return player.isRunning;
  }

  function update(): void {
    shown.update();
    if (player.screen === 'game' && shownScreen !== 'game') focusStage();
    shownScreen = player.screen;
  }

  const shown = showInShell(
    shell,
    {
      view,
      frame,
      status: () => player.status(),
      draw: (surface, look, isExact) => player.draw(surface, look, isExact),
      watched: () => watchedOf(player),
    },
    signal,
  );
  update();
  guardDoublePress(element, () => player.screen, signal);
  listenToPointer(element, shown.field, player, signal);
  listenToKeyboard(element, player, menuOf, shown.commands, signal);
  addEventListener('blur', () => player.pause(), { signal });
  document.addEventListener('visibilitychange', () => player.pause(), { signal });
  return update;
}

function watchedOf(player: Player): Watched | undefined {
  const { match } = player;
  return match?.playable.game.inspect ? { kind: 'live', source: match, player } : undefined;
}
