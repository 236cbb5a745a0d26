// Runs any one game with controls, sound, menus and pause, on any host.
import type { Channel } from '../contract/channels.js';
import type { Playable, Status } from '../contract/game.js';
import type { OptionValue, OptionValues } from '../contract/options.js';
import type { Tone } from '../contract/sounds.js';
import type { Look, Surface } from '../contract/surface.js';
import { createControls, type Controls } from '../controls/controls.js';
import type { Menu } from '../menus/menu.js';
import type { GameSaves } from '../saves/game-saves.js';
import { resolveOptions, selectLevels } from '../session/configure.js';
import { arrange, type Arrangement } from './arrangement.js';
import { keepBest, type BestKeeper } from './best.js';
import { openCourse, type Course } from './course.js';
import { channelsForPeople, createMatch, type Match, type TakeOver } from './match.js';
import { createDemonstration, type Run } from './run.js';
import { menuFor, type MenuContext, type Screen } from './screens.js';

export interface PlayerHost extends Pick<
  MenuContext,
  'title' | 'tagline' | 'quit' | 'choosePicture' | 'forgetPicture' | 'replays' | 'moreActions'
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
  readonly channels: readonly Channel[];
  readonly arrangement: Arrangement;
  /** The game that is on, paused or just over. */
  readonly match: Match | undefined;
  readonly screen: Screen;
  /** Whether it wants frames. While it does not, the picture changes only with `onChange`. */
  readonly isRunning: boolean;
  /** Whether this game has had its first serve. */
  readonly hasServed: boolean;
  /** Why it is paused, if it was not the player's doing. */
  readonly pauseReason: string | undefined;
  status(): Status;
  /** The picture for 8×8 LEDs, if the game has one. */
  lights(): readonly number[] | undefined;
  menu(): Menu | undefined;
  frame(nowMs: number): void;
  lookFrom(look: HostLook): Look;
  draw(surface: Surface, look: Look, isExact?: boolean): void;
  sound(kinds: readonly string[]): void;
  /** In a course it goes on with the level under way, unless a level is named. */
  play(level?: number): void;
  /** Practice from a moment of a replay. It starts paused. */
  takeOver(moment: TakeOver): void;
  /** These do nothing unless a game is on, or is paused. */
  pause(reason?: string): void;
  resume(): void;
  showOptions(): void;
  setOption(name: string, value: OptionValue): void;
}

export function createPlayer(base: Playable, values: OptionValues, host: PlayerHost): Player {
  const { saves } = host;
  const levelTitles = base.game.levels?.titles(base.setup) ?? [];
  const course = openCourse(base, saves.course);
  let arrangement = arrange(base, values);
  let screen: Screen = 'start';
  let run = demonstrate();
  let match: Match | undefined;
  let best: BestKeeper | undefined;
  let pauseReason: string | undefined;
  let progress = { hasServed: false, summary: '' };

  function show(next: Screen, reason?: string): void {
    if (screen === 'game' && match) keepProgress(match);
    if (next === 'start' || next === 'levels' || (next === 'options' && screen === 'over'))
      leaveGame();
    screen = next;
    pauseReason = reason;
    run.stop();
    // Whatever was pressed belongs to the screen that is going, and must not fall through.
    match?.controls.releaseAll();
    host.onChange();
  }

  /** Any break in play may be the last that this page sees. */
  function keepProgress(current: Match): void {
    if (current.isPractice) return;
    const { settings = {} } = run.session.status();
    best?.flush();
    course?.keep(current, arrangement, true);
    // Keys can change a live option behind its slider's back.
    const live = arrangement.options.filter(({ affects }) => affects === 'live');
    const { values: kept } = resolveOptions(live, settings, arrangement.values);
    for (const { name, initial } of live) {
      if (kept[name] !== arrangement.values[name]) keepOption(name, kept[name] ?? initial);
    }
  }

  function keepOption(name: string, value: OptionValue): void {
    arrangement = arrange(base, { ...arrangement.values, [name]: value });
    void saves.saveOption(name, value);
    host.onOption?.(name, value);
  }

  function demonstrate(level = course?.next ?? 0): Run {
    const { playable } = arrangement;
    const isSelected = level > 0 && level < levelTitles.length;
    return createDemonstration(isSelected ? selectLevels(playable, level) : playable, host.newSeed);
  }

  function leaveGame(): void {
    run = demonstrate();
    match = undefined;
  }

  /** Unlike leaving it, this is for good. */
  function endGame(): void {
    if (match && !match.isPractice && screen !== 'over') course?.abandon();
    leaveGame();
  }

  function begin(next: Match, first: Screen): void {
    match = next;
    run = next.run;
    best = keepBest(next, arrangement.ranking, saves, host.replays);
    progress = { hasServed: first === 'paused', summary: '' };
    show(first);
  }

  function playCourse(within: Course, level: number | undefined): void {
    const left = level === undefined ? within.restore() : undefined;
    if (!left) {
      const chosen = Math.min(level ?? within.next, within.length - 1);
      return begin(within.begin(arrangement, chosen, host.newSeed()), 'game');
    }
    const { values: then } = resolveOptions(arrangement.options, left.options, arrangement.values);
    arrangement = arrange(base, then);
    begin(left.match, left.match.run.session.status().phase === 'playing' ? 'paused' : 'game');
  }

  function play(level?: number): void {
    if (course) return playCourse(course, level);
    const playable =
      level === undefined ? arrangement.playable : selectLevels(arrangement.playable, level);
    begin(createMatch(playable, host.newSeed()), 'game');
  }

  function previewLevel(level: number): void {
    run = demonstrate(level);
    host.onChange();
  }

  function setOption(name: string, value: OptionValue): void {
    const affects = arrangement.options.find((option) => option.name === name)?.affects;
    keepOption(name, value);
    if (affects === 'live' && match) match.controls.changeSetting(name, Number(value));
    else if (affects !== 'look') endGame();
    host.onChange();
  }

  function sound(kinds: readonly string[]): void {
    for (const kind of kinds) {
      const tones = arrangement.sounds[kind];
      if (tones && !saves.isMuted) host.playSound(tones);
    }
  }

  function playFrame(nowMs: number, current: Match): void {
    const hasKeptUp = run.frame(nowMs);
    sound(current.takeEvents());
    const status = run.session.status();
    progress.hasServed ||= status.phase === 'playing';
    best?.check();
    const summary = JSON.stringify(status);
    if (status.phase !== 'over' && !current.isPractice) course?.keep(current, arrangement, false);
    if (status.phase === 'over') show('over');
    else if (!hasKeptUp && status.phase === 'playing') show('paused');
    else if (summary !== progress.summary) host.onChange();
    progress.summary = summary;
  }

  const isDemonstrating = (): boolean => !match && screen !== 'levels' && host.demonstrates;

  return {
    get controls() {
      return match?.controls ?? createControls([], run.session.status().field);
    },
    get channels() {
      return match?.channels ?? channelsForPeople(arrangement.playable);
    },
    get arrangement() {
      return arrangement;
    },
    get match() {
      return match;
    },
    get screen() {
      return screen;
    },
    get isRunning() {
      return screen === 'game' || isDemonstrating();
    },
    get hasServed() {
      return progress.hasServed;
    },
    get pauseReason() {
      return pauseReason;
    },
    status: () => run.session.status(),
    lights: () => base.game.lights?.(run.session.state),
    menu() {
      const facts = {
        levelTitles,
        arrangement,
        match,
        course,
        pauseReason,
        best: saves.best(arrangement.ranking),
        isNewBest: best?.isNewBest ?? false,
        status: run.session.status(),
      };
      return menuFor(screen, { ...host, ...facts, show, play, endGame, previewLevel, setOption });
    },
    frame(nowMs) {
      if (screen === 'game' && match) playFrame(nowMs, match);
      else if (isDemonstrating()) run.frame(nowMs);
    },
    lookFrom: (look) => ({
      ...look,
      best: saves.best(arrangement.ranking),
      options: arrangement.values,
    }),
    draw: (surface, look, isExact) => run.draw(surface, look, isExact),
    sound,
    play,
    takeOver: (moment) =>
      begin(createMatch(moment.playable, moment.recording.seed, moment), 'paused'),
    pause(reason) {
      if (screen === 'game' || pauseReason !== undefined) show('paused', reason);
    },
    resume() {
      if (screen === 'paused') show('game');
    },
    showOptions: () => show('options'),
    setOption,
  };
}
