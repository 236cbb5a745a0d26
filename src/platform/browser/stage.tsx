// Puts a player on a page, with the devices that drive it.
import { action, type Menu } from '../../menus/menu.js';
import type { Player } from '../../player/interface.js';
import { isAssisted } from '../../saves/preferences.js';
import { GameFault } from '../../session/faults.js';
import { createAudioSession } from './audio-session.js';
import type { Extras } from './extras.js';
import { showFault } from './fault-screen.js';
import type { Watched } from './inspector/host.js';
import { learnKeyLabels } from './key-labels.js';
import { listenToKeyboard } from './keyboard.js';
import { captureMouse } from './mouse-capture.js';
import { listenToPointer } from './pointer.js';
import { showInShell, type Shell, type View } from './shell.js';
import type { Panel, StageHost } from './stage-host.js';
import { ControlsView, ServePrompt } from './views/controls-view.js';
import { IconButton } from './views/icon-button.js';
import { MenuView } from './views/menu-view.js';
import { SlidersView } from './views/sliders-view.js';

const NOT_LOADED = 'That could not be loaded. Is the server still running?';

/** Returns a function that brings the page up to date. `signal` takes it all down again. */
export function showPlayer(
  shell: Shell,
  quit: (() => void) | undefined,
  signal: AbortSignal,
): () => void {
  const running = new AbortController();
  signal.addEventListener('abort', () => running.abort());

  function onFault(error: unknown): void {
    if (running.signal.aborted) return;
    running.abort();
    showFault(shell.element, { title: shell.title, error, quit }, signal);
  }

  // A game is also called from a menu's buttons, where nothing else would catch what it throws.
  addEventListener('error', ({ error }) => error instanceof GameFault && onFault(error), {
    signal,
  });
  return runPlayer(shell, quit, onFault, running.signal);
}

function runPlayer(
  shell: Shell,
  quit: (() => void) | undefined,
  onFault: (error: unknown) => void,
  signal: AbortSignal,
): () => void {
  const { element, player, title, saves } = shell;
  const focusStage = (): void => shown.stage.current?.focus({ preventScroll: true });
  const stage: StageHost = {
    ...shell,
    signal,
    update,
    menu,
    showPanel,
    onFrame: new Set(),
    onUpdate: new Set(),
  };
  const withExtras = later<Extras>(async () => (await import('./extras.js')).addExtras(stage));
  const withBoard = later(async () => (await import('./board/seat-board.js')).seatBoard(stage));
  const insistOnSound = createAudioSession(signal);
  let panel: Panel | undefined;
  let shownScreen = '';

  /** Fetches a part once, when it is first wanted. */
  function later<Part>(load: () => Promise<Part>): (use?: (part: Part) => void) => void {
    let loading: Promise<Part> | undefined;
    return (use) =>
      void (loading ??= load()).then(
        (part) => {
          if (use) shell.notices.withdraw(NOT_LOADED);
          use?.(part);
        },
        () => {
          if (!use) return;
          loading = undefined;
          shell.notify(NOT_LOADED);
        },
      );
  }

  function showPanel(next: Panel | undefined): void {
    if (next) player.pause();
    panel = next;
    update();
  }

  function menu(): Menu | undefined {
    const { screen, match, arrangement } = player;
    const own = panel?.() ?? player.menu();
    if (!own || panel) return own;
    const added = [
      ...(stage.moreItems?.(screen, match) ?? []),
      ...(screen === 'start' && saves.results.best(arrangement.ranking) > 0
        ? [action('Top ten', () => withExtras((extras) => extras.openTopTen()))]
        : []),
      ...(screen === 'start' || screen === 'paused'
        ? [action('Settings', () => withExtras((extras) => extras.openSettings()))]
        : []),
    ];
    return { ...own, items: own.items.toSpliced(own.items.length - (quit ? 1 : 0), 0, ...added) };
  }

  function view(): View {
    const { screen, channels, count, note, arrangement } = player;
    const { phase, scores } = player.status();
    const shownMenu = menu();
    const isInPlay = screen === 'game';
    return {
      phase: isInPlay ? phase : screen,
      menu: shownMenu?.title,
      isMoving: isInPlay,
      heading: title,
      note,
      label: isInPlay ? `${title}, score ${scores.join(' to ')}` : title,
      back: quit && { label: 'Leave this game', run: quit },
      buttons: (
        <>
          {'serial' in navigator && (
            <IconButton
              label={stage.isBoardReady ? 'The board is connected' : 'Connect a board'}
              icon="board"
              isLit={stage.isBoardReady}
              onClick={() => withBoard((openPanel) => openPanel())}
            />
          )}
          {arrangement.options.length > 0 && (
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
      over: shownMenu ? (
        <div class="carom-veil">
          <MenuView key={`${screen} ${shownMenu.title}`} menu={shownMenu} />
        </div>
      ) : count > 0 ? (
        <p key={count} class="carom-count">
          {count}
        </p>
      ) : (
        phase === 'serving' && !player.hasServed && <ServePrompt channels={channels} />
      ),
      below: (
        <>
          <SlidersView player={player} onRelease={focusStage} />
          <ControlsView
            channels={channels}
            canInspect={!player.isShared && 'inspect' in arrangement.playable.game}
          />
          <p class="carom-announcer" aria-live="polite" />
          <i class="carom-pointer" hidden />
        </>
      ),
    };
  }

  function frame(nowMs: number): boolean {
    for (const listener of stage.onFrame) listener(nowMs);
    player.frame(nowMs);
    return player.isRunning;
  }

  function update(): void {
    if (signal.aborted) return;
    if (player.screen !== shownScreen) panel = undefined;
    shown.update();
    if (player.screen === 'game' && shownScreen !== 'game') focusStage();
    shownScreen = player.screen;
    if (player.hasServed || isAssisted(saves.preferences)) withExtras();
    insistOnSound(saves.preferences.hasSonar && !saves.isMuted);
    for (const listener of stage.onUpdate) listener();
  }

  const shown = showInShell(
    shell,
    {
      view,
      frame,
      onFault,
      status: () => player.status(),
      draw: (surface, look, isExact) => player.draw(surface, look, isExact),
      watched: () => watchedOf(player),
    },
    signal,
  );
  update();
  listenToPointer(element, shown.field, player, captureMouse(stage, shown), signal);
  listenToKeyboard(element, player, menu, shown.commands, signal);
  learnKeyLabels(update, signal);
  for (const type of ['blur', 'pagehide'])
    addEventListener(type, () => player.lookAway(), { signal });
  document.addEventListener('visibilitychange', () => player.lookAway(), { signal });
  addEventListener('gamepadconnected', () => withExtras(), { signal });
  // Either of these throws in a frame that may not use the device, and is missing without HTTPS.
  const look = async (
    find: () => unknown[] | Promise<unknown[]>,
    use: () => void,
  ): Promise<unknown> => (await find()).some(Boolean) && use();
  look(() => navigator.getGamepads(), withExtras).catch(() => undefined);
  look(() => navigator.serial.getPorts(), withBoard).catch(() => undefined);
  if ('serial' in navigator)
    navigator.serial.addEventListener('connect', () => withBoard(), { signal });
  return update;
}

function watchedOf(player: Player): Watched | undefined {
  const { match } = player;
  return match?.playable.game.inspect ? { kind: 'live', source: match, player } : undefined;
}
