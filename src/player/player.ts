// Runs any one game with controls, sound, menus and pause, on any host.
import type { Inputs } from '../contract/channels.js';
import type { Playable, Status } from '../contract/game.js';
import type { OptionValue, OptionValues } from '../contract/options.js';
import type { Tone } from '../contract/sounds.js';
import type { Look, Surface } from '../contract/surface.js';
import { createControls, type Controls } from '../controls/controls.js';
import type { Menu } from '../menus/menu.js';
import type { GameSaves } from '../saves/game-saves.js';
import { createBots } from '../session/bots.js';
import { resolveOptions, selectLevels } from '../session/configure.js';
import { arrange, type Arrangement } from './arrangement.js';
import { createDemonstration, createRun, type Run } from './run.js';
import { menuFor, type MenuContext, type Screen } from './screens.js';

export interface PlayerHost extends Pick<
  MenuContext,
  'title' | 'tagline' | 'quit' | 'choosePicture' | 'forgetPicture'
> {
  saves: GameSaves;
  /** Whether bots play behind the start screen. */
  demonstrates: boolean;
  newSeed: () => number;
  playSound(tones: readonly Tone[]): void;
  /** Something other than the moving picture has changed: the menu, the phase, the score. */
  onChange(): void;
  onOption?(name: string, value: OptionValue): void;
}

/** The part of a look that only the host knows. */
export type HostLook = Omit<Look, 'best' | 'options'>;

export interface Player {
  readonly controls: Controls;
  readonly arrangement: Arrangement;
  readonly screen: Screen;
  /** Whether it wants frames. While it does not, the picture changes only with `onChange`. */
  readonly isRunning: boolean;
  /** Whether this game has had its first serve. */
  readonly hasServed: boolean;
  status(): Status;
  menu(): Menu | undefined;
  frame(nowMs: number): void;
  draw(surface: Surface, look: HostLook): void;
  play(): void;
  /** Does nothing unless a game is on. */
  pause(): void;
  showOptions(): void;
  setOption(name: string, value: OptionValue): void;
}

export function createPlayer(base: Playable, values: OptionValues, host: PlayerHost): Player {
  const { saves } = host;
  const levelTitles = base.game.levels?.titles(base.setup) ?? [];
  /** Each kind of event sounds once in a frame, however many balls there are. */
  const heard = new Set<string>();
  let arrangement = arrange(base, values);
  let controls = createControls([]);
  let screen: Screen = 'start';
  let run: Run = createDemonstration(arrangement.playable, host.newSeed);
  let match: { hasServed: boolean; isNewBest: boolean; summary: string } | undefined;

  function show(next: Screen): void {
    if (screen === 'game') keepLiveValues();
    if (next === 'start' || (next === 'options' && screen === 'over')) leaveGame();
    screen = next;
    run.stop();
    // Whatever was pressed belongs to the screen that is going, and must not fall through.
    controls.releaseAll();
    host.onChange();
  }

  /** Keys can change a live option behind its slider's back. */
  function keepLiveValues(): void {
    const live = arrangement.options.filter(({ affects }) => affects === 'live');
    const { values: kept } = resolveOptions(
      live,
      run.session.status().settings ?? {},
      arrangement.values,
    );
    for (const { name, initial } of live) {
      if (kept[name] !== arrangement.values[name]) keepOption(name, kept[name] ?? initial);
    }
  }

  function keepOption(name: string, value: OptionValue): void {
    arrangement = arrange(base, { ...arrangement.values, [name]: value });
    void saves.saveOption(name, value);
    host.onOption?.(name, value);
  }

  function leaveGame(): void {
    run = createDemonstration(arrangement.playable, host.newSeed);
    match = undefined;
  }

  function play(level?: number): void {
    const playable =
      level === undefined ? arrangement.playable : selectLevels(arrangement.playable, level);
    const seed = host.newSeed();
    const computer = createBots(playable, seed, arrangement.computerSeats);
    const read = (timeMs: number, state: unknown): Inputs => ({
      ...controls.read(timeMs),
      ...computer.play(state),
    });
    controls = createControls(arrangement.channels);
    run = createRun(playable, seed, read, ({ kind }) => heard.add(kind));
    match = { hasServed: false, isNewBest: false, summary: '' };
    show('game');
  }

  function previewLevel(level: number): void {
    run = createDemonstration(selectLevels(arrangement.playable, level), host.newSeed);
    host.onChange();
  }

  function setOption(name: string, value: OptionValue): void {
    const affects = arrangement.options.find((option) => option.name === name)?.affects;
    keepOption(name, value);
    if (affects === 'live' && match) controls.changeSetting(name, Number(value));
    else if (affects !== 'look') leaveGame();
    host.onChange();
  }

  function playFrame(nowMs: number, current: NonNullable<typeof match>): void {
    const hasKeptUp = run.frame(nowMs);
    for (const kind of heard) {
      const tones = arrangement.sounds[kind];
      if (tones && !saves.isMuted) host.playSound(tones);
    }
    heard.clear();
    const status = run.session.status();
    current.hasServed ||= status.phase === 'playing';
    if (status.feat && status.feat.value > saves.best(arrangement.ranking)) {
      current.isNewBest = true;
      // Saved as it happens, so that closing the page in mid-game loses nothing.
      void saves.offerBest(arrangement.ranking, status.feat.value);
    }
    const summary = JSON.stringify(status);
    if (status.phase === 'over') show('over');
    else if (!hasKeptUp && status.phase === 'playing') show('paused');
    else if (summary !== current.summary) host.onChange();
    current.summary = summary;
  }

  const isDemonstrating = (): boolean => !match && screen !== 'levels' && host.demonstrates;

  return {
    get controls() {
      return controls;
    },
    get arrangement() {
      return arrangement;
    },
    get screen() {
      return screen;
    },
    get isRunning() {
      return screen === 'game' || isDemonstrating();
    },
    get hasServed() {
      return match?.hasServed ?? false;
    },
    status: () => run.session.status(),
    menu: () =>
      menuFor(screen, {
        ...host,
        levelTitles,
        arrangement,
        best: saves.best(arrangement.ranking),
        isNewBest: match?.isNewBest ?? false,
        isInGame: match !== undefined,
        status: run.session.status(),
        show,
        play,
        previewLevel,
        setOption,
      }),
    frame(nowMs) {
      if (screen === 'game' && match) playFrame(nowMs, match);
      else if (isDemonstrating()) run.frame(nowMs);
    },
    draw: (surface, look) =>
      run.draw(surface, {
        ...look,
        best: saves.best(arrangement.ranking),
        options: arrangement.values,
      }),
    play: () => play(),
    pause() {
      if (screen === 'game') show('paused');
    },
    showOptions: () => show('options'),
    setOption,
  };
}
