// Runs any one game on any host: which screen is up, its menu, and one frame after another.
import type { Offer } from '../contract/game.js';
import type { Menu } from '../menus/menu.js';
import { playableOf } from '../session/replay/replay.js';
import { keysMenu } from './menus/keys.js';
import { offerMenu } from './menus/offer.js';
import { settingsMenu } from './menus/settings.js';
import { topTenMenu } from './menus/top-ten.js';
import type { Mode, Navigation, PlayerHost } from './mode.js';
import { createPresenter, type Presenter } from './presenter.js';
import { isInPlay, nextScreen, PLAYING, START, type Screen, type ScreenAction } from './screens.js';
import { createReplaySource } from './sources/replay.js';

export interface Player<OwnMode extends Mode = Mode> extends Navigation {
  readonly mode: OwnMode;
  readonly presenter: Presenter;
  /** Whether it wants frames. While it does not, the picture changes only with `onChange`. */
  readonly isRunning: boolean;
  menu(): Menu | undefined;
  frame(nowMs: number): void;
  /** The player has turned to something else, so releases of keys may be missed. */
  lookAway(): void;
}

export function createPlayer<OwnMode extends Mode>(
  host: PlayerHost,
  createMode: (navigation: Navigation) => OwnMode,
): Player<OwnMode> {
  let screen: Screen = START;
  let summary = '';
  /** An offer stands until the tick that takes its answer has been played. */
  let answered: { session: unknown; tick: number } | undefined;

  const navigation: Navigation = {
    get screen() {
      return screen;
    },
    send,
    watch(replay) {
      const playable = playableOf(mode.game.playable.game, replay);
      const source = createReplaySource(playable, replay, host.replays?.newTimeSlice);
      send({ kind: 'open', overlay: { kind: 'replay', source } });
    },
  };
  const mode = createMode(navigation);
  const presenter = createPresenter(host, () => ({
    source: screen.kind === 'replay' ? screen.source : mode.source,
    options: mode.game.values,
    best: mode.best,
  }));

  function send(action: ScreenAction): void {
    const from = screen;
    screen = nextScreen(from, action);
    if (screen === from) return;
    // Whatever was pressed belongs to the screen that is going, and must not fall through.
    mode.controls.releaseAll();
    // In a room the game goes on behind a menu, and so does its count.
    if (presenter.source.kind !== 'online') {
      const isResuming = action.kind !== 'go' && screen.kind === 'playing';
      presenter.countIn(isResuming && !!host.countsIn && presenter.status().phase === 'playing');
    }
    mode.followScreen(from);
    host.onChange();
  }

  /** One that is for somebody here, and that they have yet to answer. */
  function openOffer(): Offer | undefined {
    const { session } = mode.source;
    const { offer } = session.status();
    const isAnswered = answered?.session === session && answered.tick >= session.tick;
    const isOwn = mode.controls.channels.some(({ name }) => name === offer?.channel);
    return isOwn && !isAnswered ? offer : undefined;
  }

  function answer({ channel }: Offer, card: number): void {
    const { session } = mode.source;
    answered = { session, tick: session.tick };
    send({ kind: 'go', to: PLAYING });
    mode.controls.setValue(channel, card);
  }

  function followOffer(): void {
    if (!isInPlay(screen)) return;
    const kind = openOffer() ? 'choosing' : 'playing';
    if (kind !== screen.kind) send({ kind: 'go', to: { kind } });
  }

  function menu(): Menu | undefined {
    const back = (): void => send({ kind: 'back' });
    const context = { host, mode, send, back };
    const offer = screen.kind === 'choosing' && openOffer();
    if (offer) return offerMenu(offer, (card) => answer(offer, card), back);
    if (screen.kind === 'settings') return settingsMenu(context);
    if (screen.kind === 'keys') return keysMenu(screen, context);
    if (screen.kind === 'top-ten') return topTenMenu(screen, context);
    if (screen.kind === 'device') return screen.menu(back);
    return screen.kind === 'replay' ? undefined : mode.menu();
  }

  function playMode(nowMs: number): void {
    presenter.play(nowMs);
    if (mode.source.kind === 'demo') return;
    mode.followFrame();
    followOffer();
    const before = summary;
    summary = JSON.stringify([presenter.status(), presenter.count, mode.note, mode.awaitsServe]);
    if (summary !== before) host.onChange();
  }

  const isSettling = (): boolean => screen.kind === 'over' && presenter.isBusy;

  return {
    get screen() {
      return screen;
    },
    send,
    watch: navigation.watch,
    mode,
    presenter,
    get isRunning() {
      if (screen.kind === 'replay') return screen.source.isWorking || presenter.isBusy;
      return mode.isRunning || isSettling();
    },
    menu,
    frame(nowMs) {
      if (screen.kind === 'replay') presenter.play(nowMs);
      else if (mode.isRunning) playMode(nowMs);
      else if (isSettling()) presenter.settle(nowMs);
    },
    lookAway() {
      mode.controls.releaseAll();
      if (mode.source.kind !== 'online') send({ kind: 'pause' });
    },
  };
}
