// Runs any one game with controls, sound, menus and pause, on any host.
import type { Channel } from '../contract/channels.js';
import type { Playable, Status } from '../contract/game.js';
import type { OptionValue, OptionValues } from '../contract/options.js';
import type { Tone, Voice } from '../contract/sounds.js';
import type { Look, Surface } from '../contract/surface.js';
import { clamp } from '../contract/vectors.js';
import { rebind } from '../controls/bindings.js';
import { createControls, type Controls } from '../controls/controls.js';
import type { Menu } from '../menus/menu.js';
import type { GameSaves } from '../saves/game-saves.js';
import { isAssisted } from '../saves/preferences.js';
import { resolveOptions, selectLevels } from '../session/configure.js';
import type { GameEvent } from '../session/session.js';
import { arrange, type Arrangement } from './arrangement.js';
import { keepBest, type BestKeeper } from './best.js';
import type { Companion } from './companion.js';
import { openCourse, type Course } from './course.js';
import { channelsForPeople, createMatch, type Match, type TakeOver } from './match.js';
import { createDemonstration, type Run } from './run.js';
import { menuFor, type MenuContext, type Screen } from './screens.js';

const STEREO_WIDTH = 0.7;
const COUNT = { from: 3, stepMs: 400 };

export interface PlayerHost extends Pick<
  MenuContext,
  'title' | 'tagline' | 'quit' | 'choosePicture' | 'forgetPicture' | 'replays' | 'moreActions'
> {
  saves: GameSaves;
  /** Whether bots play behind the start screen. */
  demonstrates: boolean;
  newSeed: () => number;
  /** Whether it shows the count that leads back into a paused rally. */
  countsIn?: boolean;
  playSound(tones: readonly Tone[], voice?: Voice): void;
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
  /** Above 0 while it is counting back into a rally. */
  readonly count: number;
  companion?: Companion;
  /** Call it when the saved preferences or keys have changed. */
  followPreferences(): void;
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
  /** A game that has had any assist stays assisted. */
  let wasAssisted = false;
  let arrangement = rearrange(values);
  let screen: Screen = 'start';
  let run = demonstrate();
  let match: Match | undefined;
  let best: BestKeeper | undefined;
  let pauseReason: string | undefined;
  let counting: { count: number; endMs?: number } | undefined;
  let progress = { hasServed: false, summary: '' };

  /** A game under way keeps the paddle that it began with. */
  function rearrange(next = arrangement.values, isUnderway = false): Arrangement {
    const { preferences } = saves;
    return arrange(base, next, {
      isWide: preferences.isWide,
      isAssisted:
        wasAssisted || isAssisted(isUnderway ? { ...preferences, isWide: false } : preferences),
    });
  }

  function show(next: Screen, reason?: string): void {
    if (screen === 'game' && match) keepProgress(match);
    if (next === 'start' || next === 'levels' || (next === 'options' && screen === 'over'))
      leaveGame();
    screen = next;
    [pauseReason, counting] = [reason, undefined];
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
    arrangement = rearrange({ ...arrangement.values, [name]: value }, match !== undefined);
    void saves.saveOption(name, value);
    host.onOption?.(name, value);
  }

  function demonstrate(level = course?.next ?? 0): Run {
    const { playable } = arrangement;
    const isSelected = level > 0 && level < levelTitles.length;
    return createDemonstration(isSelected ? selectLevels(playable, level) : playable, host.newSeed);
  }

  function leaveGame(): void {
    wasAssisted = false;
    arrangement = rearrange();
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
    wasAssisted = arrangement.isAssisted;
    next.useKeys(saves.keys);
    best = keepBest(next, arrangement.ranking, saves, host.replays);
    progress = { hasServed: first === 'paused', summary: '' };
    show(first);
  }

  function playCourse(within: Course, level: number | undefined): void {
    const left =
      (level ?? within.next) === within.next && within.isUnderway(arrangement) && within.restore();
    if (!left) {
      const chosen = Math.min(level ?? within.next, within.length - 1);
      return begin(within.begin(arrangement, chosen, host.newSeed()), 'game');
    }
    wasAssisted = left.wasAssisted;
    arrangement = rearrange();
    begin(left.match, left.match.run.session.status().phase === 'playing' ? 'paused' : 'game');
  }

  function play(level?: number): void {
    wasAssisted = false;
    arrangement = rearrange();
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

  function followPreferences(): void {
    const { ranking } = arrangement;
    arrangement = rearrange(arrangement.values, match !== undefined);
    if (!match) leaveGame();
    else if (arrangement.ranking !== ranking)
      best = keepBest(match, arrangement.ranking, saves, host.replays);
    wasAssisted = match !== undefined && arrangement.isAssisted;
    match?.useKeys(saves.keys);
    host.onChange();
  }

  function sound(kind: string, voice?: Voice): void {
    const tones = arrangement.sounds[kind];
    if (tones && !saves.isMuted) host.playSound(tones, voice);
  }

  /** Each kind is heard once, however many balls made it, and from where it happened. */
  function soundEvents(events: readonly GameEvent[], { field }: Status): void {
    for (const event of new Map(events.map((each) => [each.kind, each])).values()) {
      const pan = STEREO_WIDTH * clamp((2 * event.x) / field.width - 1, -1, 1);
      sound(event.kind, { pan, pitch: player.companion?.pitchOf(event) ?? 1 });
    }
  }

  function countIn(): void {
    show('game');
    if (host.countsIn && run.session.status().phase === 'playing') counting = { count: 0 };
  }

  function isCounting(nowMs: number): boolean {
    if (!counting) return false;
    const { count: before, endMs = nowMs + COUNT.from * COUNT.stepMs } = counting;
    const count = Math.ceil((endMs - nowMs) / COUNT.stepMs);
    counting = count > 0 ? { count, endMs } : undefined;
    if (count !== before) host.onChange();
    return count > 0;
  }

  function playFrame(nowMs: number, current: Match): void {
    if (isCounting(nowMs)) return;
    const hasKeptUp = run.frame(nowMs, saves.preferences.speed * (player.companion?.pace ?? 1));
    const events = current.takeEvents();
    player.companion?.follow(current, events, nowMs);
    const status = run.session.status();
    soundEvents(events, status);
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
  const isSettling = (): boolean => screen === 'over' && player.companion?.isBusy === true;

  const player: Player = {
    get controls() {
      return match?.controls ?? createControls([], run.session.status().field);
    },
    get channels() {
      return match?.channels ?? rebind(channelsForPeople(arrangement.playable), saves.keys);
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
      return screen === 'game' || isDemonstrating() || isSettling();
    },
    get hasServed() {
      return progress.hasServed;
    },
    get pauseReason() {
      return pauseReason;
    },
    get count() {
      return counting?.count ?? 0;
    },
    followPreferences,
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
      return menuFor(screen, {
        ...host,
        ...facts,
        show,
        play,
        countIn,
        endGame,
        previewLevel,
        setOption,
      });
    },
    frame(nowMs) {
      if (screen === 'game' && match) playFrame(nowMs, match);
      else if (isDemonstrating()) run.frame(nowMs);
      else if (match && isSettling()) player.companion?.follow(match, [], nowMs);
    },
    lookFrom: (look) => ({
      ...look,
      best: saves.best(arrangement.ranking),
      options: arrangement.values,
    }),
    draw(surface, look, isExact) {
      // The inspector's picture is exact, and has nothing added.
      if (isExact || !match || !player.companion) run.draw(surface, look, isExact);
      else player.companion.draw(match, surface, look, (dressed) => run.draw(surface, dressed));
    },
    sound: (kinds) => kinds.forEach((kind) => sound(kind)),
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
  return player;
}
