// Runs any one game with controls, sound, menus and pause, on any host.
import type { Playable } from '../contract/game.js';
import type { OptionValue, OptionValues } from '../contract/options.js';
import { rebind } from '../controls/bindings.js';
import { createControls } from '../controls/controls.js';
import { isAssisted } from '../saves/preferences.js';
import { resolveOptions, selectLevels } from '../session/configure.js';
import { arrange, type Arrangement } from './arrangement.js';
import { keepBest, type BestKeeper } from './best.js';
import { createCountdown, type Countdown } from './countdown.js';
import { openCourse, type Course } from './course.js';
import type { Player, PlayerHost } from './interface.js';
import { channelsForPeople, createMatch, type Match } from './match.js';
import { createDemonstration, type Run } from './run.js';
import { menuFor, type Screen } from './screens.js';
import { createSounder } from './sounder.js';

export interface LocalPlayer extends Player {
  /** In a course it goes on with the level under way, unless a level is named. */
  play(level?: number): void;
}

export function createPlayer(base: Playable, values: OptionValues, host: PlayerHost): LocalPlayer {
  const { saves } = host;
  const levelTitles = base.game.levels?.titles(base.setup) ?? [];
  const course = openCourse(base, saves.course);
  const sounder = createSounder(() => arrangement.sounds, host);
  /** A game that has had any assist stays assisted. */
  let wasAssisted = false;
  let arrangement = rearrange(values);
  let screen: Screen = 'start';
  let run = demonstrate();
  let match: Match | undefined;
  let best: BestKeeper | undefined;
  let pauseReason: string | undefined;
  let countdown: Countdown | undefined;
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
    [pauseReason, countdown] = [reason, undefined];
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

  function countIn(): void {
    show('game');
    if (host.countsIn && run.session.status().phase === 'playing')
      countdown = createCountdown(() => host.onChange());
  }

  function playFrame(nowMs: number, current: Match): void {
    if (countdown?.frame(nowMs)) return;
    const hasKeptUp = run.frame(nowMs, saves.preferences.speed * (player.companion?.pace ?? 1));
    const events = current.takeEvents();
    player.companion?.follow(current, events, nowMs);
    const status = run.session.status();
    sounder.playEvents(events, status.field, player.companion);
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

  const player: LocalPlayer = {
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
      return countdown?.count ?? 0;
    },
    get note() {
      return match?.isPractice ? 'practice' : arrangement.isAssisted ? 'assisted' : undefined;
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
    sound: sounder.play,
    play,
    takeOver: (moment) =>
      begin(createMatch(moment.playable, moment.recording.seed, moment), 'paused'),
    pause(reason) {
      if (screen === 'game' || pauseReason !== undefined) show('paused', reason);
    },
    lookAway: () => player.pause(),
    resume() {
      if (screen === 'paused') show('game');
    },
    showOptions: () => show('options'),
    setOption,
  };
  return player;
}
