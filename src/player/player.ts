// Runs any one game with controls, sound, menus and pause, on any host.
import type { Channel } from '../contract/channels.js';
import type { Playable, Status } from '../contract/game.js';
import type { Tone } from '../contract/sounds.js';
import type { Look, Surface } from '../contract/surface.js';
import { createControls, type Controls } from '../controls/controls.js';
import type { Menu } from '../menus/menu.js';
import type { BestScore } from '../saves/best-score.js';
import { createDemonstration, createRun, type Run } from './run.js';
import { menuFor, type Screen } from './screens.js';

export interface PlayerHost {
  title: string;
  tagline?: string;
  best: BestScore;
  /** Whether bots play behind the start screen. */
  demonstrates: boolean;
  newSeed(): number;
  playSound(tones: readonly Tone[]): void;
  /** Something other than the moving picture has changed: the menu, the phase, the score. */
  onChange(): void;
  quit?: () => void;
}

export interface Player {
  readonly controls: Controls;
  readonly channels: readonly Channel[];
  readonly screen: Screen;
  /** Whether it wants frames. While it does not, the picture changes only with `onChange`. */
  readonly isRunning: boolean;
  status(): Status;
  menu(): Menu | undefined;
  frame(nowMs: number): void;
  draw(surface: Surface, look: Omit<Look, 'best'>): void;
  /** Does nothing unless a game is on. */
  pause(): void;
}

export function createPlayer(playable: Playable, host: PlayerHost): Player {
  const { game, setup } = playable;
  const channels = game.channels(setup);
  const controls = createControls(channels);
  const levelTitles = game.levels?.titles(setup) ?? [];
  /** Each kind of event sounds once in a frame, however many balls there are. */
  const heard = new Set<string>();
  let screen: Screen = 'start';
  let run: Run = createDemonstration(playable, host.newSeed());
  let isNewBest = false;
  let shownStatus = '';

  function show(next: Screen): void {
    if (next === 'start') run = createDemonstration(playable, host.newSeed());
    screen = next;
    run.stop();
    // Whatever was pressed belongs to the screen that is going, and must not fall through.
    controls.releaseAll();
    host.onChange();
  }

  function fromLevel(level: number | undefined): Playable {
    if (level === undefined || !game.levels) return playable;
    return { game, setup: game.levels.select(setup, level, levelTitles.length - 1) };
  }

  function play(level?: number): void {
    const read = (timeMs: number): ReturnType<Controls['read']> => controls.read(timeMs);
    run = createRun(fromLevel(level), host.newSeed(), read, ({ kind }) => heard.add(kind));
    isNewBest = false;
    show('game');
  }

  function previewLevel(level: number): void {
    run = createDemonstration(fromLevel(level), 0);
    host.onChange();
  }

  function playFrame(nowMs: number): void {
    const hasKeptUp = run.frame(nowMs);
    for (const kind of heard) {
      const tones = game.sounds?.[kind];
      if (tones) host.playSound(tones);
    }
    heard.clear();
    const status = run.session.status();
    const [score = 0] = status.scores;
    if (score > host.best.score) {
      isNewBest = true;
      // Saved as it happens, so that closing the page in mid-game loses nothing.
      void host.best.offer(score);
    }
    const summary = [status.phase, status.level, status.lives, ...status.scores].join();
    if (status.phase === 'over') show('over');
    else if (!hasKeptUp && status.phase === 'playing') show('paused');
    else if (summary !== shownStatus) host.onChange();
    shownStatus = summary;
  }

  function demonstrateFrame(nowMs: number): void {
    run.frame(nowMs);
    if (run.session.status().phase === 'over') run = createDemonstration(playable, host.newSeed());
  }

  const isDemonstrating = (): boolean => screen === 'start' && host.demonstrates;

  return {
    controls,
    channels,
    get screen() {
      return screen;
    },
    get isRunning() {
      return screen === 'game' || isDemonstrating();
    },
    status: () => run.session.status(),
    menu() {
      const { title, tagline, quit, best } = host;
      const facts = {
        title,
        tagline,
        levelTitles,
        best: best.score,
        isNewBest,
        status: run.session.status(),
      };
      return menuFor(screen, { ...facts, show, play, previewLevel, quit });
    },
    frame(nowMs) {
      if (screen === 'game') playFrame(nowMs);
      else if (isDemonstrating()) demonstrateFrame(nowMs);
    },
    draw: (surface, look) => run.draw(surface, { ...look, best: host.best.score }),
    pause() {
      if (screen === 'game') show('paused');
    },
  };
}
