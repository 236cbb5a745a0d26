// Runs any one game with controls, sound, menus and pause, on any host.
import { isAssisting, isWidened } from '../assists/in-force.js';
import type { Playable } from '../contract/game.js';
import type { OptionValue, OptionValues } from '../contract/options.js';
import { rebind } from '../controls/bindings.js';
import { createControls } from '../controls/controls.js';
import type { SavedGame } from '../saves/saved-games.js';
import { optionsOf, resolveOptions, selectLevels } from '../session/configure.js';
import { arrange, chooseValues, type Arrangement } from './arrangement.js';
import { createCountdown, type Countdown } from './countdown.js';
import { openCourse } from './course.js';
import type { Player, PlayerHost } from './interface.js';
import { channelsForPeople, createMatch, type Match } from './match.js';
import { keepProgress, type Origin, type Progress } from './progress.js';
import { resume } from './resume.js';
import { createDemonstration, type Run } from './run.js';
import { menuFor, type Screen } from './screens.js';
import { createSounder } from './sounder.js';

export interface LocalPlayer extends Player {
  /** It goes on with a saved game if there is one, at that level if one is named. */
  play(level?: number): void;
}

export function createPlayer(base: Playable, values: OptionValues, host: PlayerHost): LocalPlayer {
  const { saves } = host;
  const levelTitles = base.game.levels?.titles(base.setup) ?? [];
  const course = openCourse(base, saves.course, host.levelIds);
  const sounder = createSounder(() => arrangement.sounds, host);
  let hasLiveAssist = false;
  let arrangement = rearrange(values);
  let screen: Screen = 'start';
  let run = demonstrate();
  let match: Match | undefined;
  let progress: Progress | undefined;
  let pauseReason: string | undefined;
  /** About a saved game that was asked for, until the next screen. */
  let remark: string | undefined;
  let countdown: Countdown | undefined;
  let shown = { hasServed: false, summary: '' };

  function rearrange(next = arrangement.values): Arrangement {
    const isWide = isWidened(saves.preferences, base);
    hasLiveAssist = isAssisting(saves.preferences, base);
    return arrange(base, next, { isWide, isAssisted: isWide || hasLiveAssist });
  }

  function show(next: Screen, reason?: string, nextRemark?: string): void {
    if (screen === 'game') takeBreak();
    if (/^(start|levels|saved)$/.test(next) || (next === 'options' && screen === 'over'))
      leaveGame();
    screen = next;
    [pauseReason, remark, countdown] = [reason, nextRemark, undefined];
    run.stop();
    // Whatever was pressed belongs to the screen that is going, and must not fall through.
    match?.controls.releaseAll();
    host.onChange();
  }

  /** Any break in play may be the last that this page sees. */
  function takeBreak(): void {
    progress?.save();
    if (!match || match.isPractice) return;
    const { settings = {} } = run.session.status();
    // Keys can change a live option behind its slider's back.
    const live = arrangement.options.filter(({ affects }) => affects === 'live');
    keepOptions(resolveOptions(live, settings, arrangement.values).values);
  }

  function keepOptions(next: OptionValues): void {
    for (const [name, value] of Object.entries(next))
      if (value !== arrangement.values[name]) keepOption(name, value);
  }

  function keepOption(name: string, value: OptionValue): void {
    arrangement = rearrange({ ...arrangement.values, [name]: value });
    void saves.saveOption(name, value);
    host.onOption?.(name, value);
  }

  function demonstrate(level = nextLevel()): Run {
    const { playable } = arrangement;
    const isSelected = level > 0 && level < levelTitles.length;
    return createDemonstration(isSelected ? selectLevels(playable, level) : playable, host.newSeed);
  }

  /** The one played last under these rules, at that level if one is named. */
  function savedGame(level?: number): SavedGame | undefined {
    const { options, values } = arrangement;
    const rules = options.filter(({ affects }) => affects === 'rules');
    return saves.games.all.find(
      (saved) =>
        saved.practiceFrom === undefined &&
        rules.every(({ name }) => (saved.options[name] ?? values[name]) === values[name]) &&
        (level === undefined || levelOf(saved) === level),
    );
  }

  function levelOf(saved: SavedGame): number {
    return Math.min(course?.levelOf(saved) ?? saved.level, Math.max(0, levelTitles.length - 1));
  }

  function nextLevel(): number {
    const saved = savedGame();
    return saved ? levelOf(saved) : (course?.firstUnpassed() ?? 0);
  }

  /** The game stays among the saved ones. */
  function leaveGame(): void {
    [match, progress] = [undefined, undefined];
    arrangement = rearrange();
    run = demonstrate();
  }

  function begin(next: Match, origin: Origin, pausedWith?: { remark?: string }): void {
    if (screen === 'game') show('paused');
    match = next;
    run = next.run;
    next.useKeys(saves.keys);
    const { replays } = host;
    progress = keepProgress(next, origin, {
      ...{ base, saves, course, replays },
      arrangement: () => arrangement,
    });
    shown = { hasServed: run.session.status().phase === 'playing', summary: '' };
    show(pausedWith ? 'paused' : 'game', undefined, pausedWith?.remark);
  }

  function newGame(level = course?.firstUnpassed()): void {
    if (host.renew?.()) return;
    arrangement = rearrange();
    const { playable, values, options } = arrangement;
    for (const { name, isSeat, initial } of options)
      if (isSeat) void saves.saveOption(name, values[name] ?? initial);
    const seed = host.newSeed();
    const chosen = level === undefined ? playable : selectLevels(playable, level, course && level);
    const assisted = isWidened(saves.preferences, base) ? 'throughout' : undefined;
    begin(createMatch(chosen, seed), { run: seed, options: values, assisted });
  }

  function continueGame(saved: SavedGame): void {
    const { values: chosen } = chooseValues(base, { ...arrangement.values, ...saved.options }, {});
    const resumed = resume(saved, arrange(base, chosen).playable, course);
    if (resumed.kind === 'newer') return show('saved', undefined, resumed.why);
    const rules = optionsOf(base).filter(({ affects }) => affects === 'rules');
    keepOptions(
      Object.fromEntries(rules.map(({ name, initial }) => [name, chosen[name] ?? initial])),
    );
    const { run: id, assisted, entered } = saved;
    const origin = { run: id, assisted, entered, options: chosen, saved };
    if (resumed.kind === 'restarted') return begin(resumed.match, origin, { remark: resumed.why });
    // A level of a course that waits for a serve needs no word of explanation.
    const isWaiting = course && resumed.match.run.session.status().phase === 'serving';
    begin(resumed.match, origin, isWaiting ? undefined : { remark: 'Just as you left it.' });
  }

  function play(level?: number): void {
    const saved = course || level === undefined ? savedGame(level) : undefined;
    if (saved) continueGame(saved);
    else newGame(level);
  }

  /** The level that has just been passed, with the score and lives that it was entered with. */
  function playAgain(): void {
    if (!match || !progress || host.renew?.()) return;
    begin(createMatch(match.playable, host.newSeed()), { ...progress.origin, saved: undefined });
  }

  function previewLevel(level: number): void {
    run = demonstrate(level);
    host.onChange();
  }

  function setOption(name: string, value: OptionValue): void {
    const affects = arrangement.options.find((option) => option.name === name)?.affects;
    keepOption(name, value);
    if (affects === 'live' && match) match.controls.changeSetting(name, Number(value));
    else if (affects !== 'look') leaveGame();
    host.onChange();
  }

  function followPreferences(): void {
    arrangement = rearrange();
    if (!match) leaveGame();
    match?.useKeys(saves.keys);
    host.onChange();
  }

  function countIn(): void {
    if (screen !== 'paused') return;
    show('game');
    if (host.countsIn && run.session.status().phase === 'playing')
      countdown = createCountdown(() => host.onChange());
  }

  function playFrame(nowMs: number, current: Match): void {
    if (countdown?.frame(nowMs)) return;
    if (hasLiveAssist) progress?.noteAssist();
    const hasKeptUp = run.frame(nowMs, saves.preferences.speed * (player.companion?.pace ?? 1));
    const events = current.takeEvents();
    player.companion?.follow(current, events, nowMs);
    const status = run.session.status();
    sounder.playEvents(events, status.field, player.companion);
    shown.hasServed ||= status.phase === 'playing';
    progress?.check();
    const summary = JSON.stringify(status);
    if (status.phase === 'over') show('over');
    else if (!hasKeptUp && status.phase === 'playing') show('paused');
    else if (summary !== shown.summary) host.onChange();
    shown.summary = summary;
  }

  const best = (): number => saves.results.best(progress?.ranking ?? arrangement.ranking);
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
    get entry() {
      return progress && { ranking: progress.ranking, run: progress.origin.run };
    },
    get screen() {
      return screen;
    },
    get isRunning() {
      return screen === 'game' || isDemonstrating() || isSettling();
    },
    get hasServed() {
      return shown.hasServed;
    },
    get pauseReason() {
      return pauseReason;
    },
    get count() {
      return countdown?.count ?? 0;
    },
    get note() {
      const isAssisted = progress
        ? progress.origin.assisted !== undefined || (hasLiveAssist && screen !== 'over')
        : arrangement.isAssisted;
      return match?.isPractice ? 'practice' : isAssisted ? 'assisted' : undefined;
    },
    followPreferences,
    status: () => run.session.status(),
    lights: () => base.game.lights?.(run.session.state),
    menu: () =>
      menuFor(screen, {
        ...host,
        ...{ base, levelTitles, arrangement, match, progress, course, pauseReason, remark },
        best: best(),
        hasLastReplay: saves.results.lastReplay !== undefined,
        status: run.session.status(),
        savedGames: saves.games.all,
        latest: savedGame(),
        nextLevel: nextLevel(),
        ...{ show, play, newGame, playAgain, continueGame, levelOf, countIn },
        ...{ previewLevel, setOption },
      }),
    frame(nowMs) {
      if (screen === 'game' && match) playFrame(nowMs, match);
      else if (isDemonstrating()) run.frame(nowMs);
      else if (match && isSettling()) player.companion?.follow(match, [], nowMs);
    },
    lookFrom: (look) => ({
      ...look,
      best: best(),
      options: arrangement.values,
    }),
    draw(surface, look, isExact) {
      // The inspector's picture is exact, and has nothing added.
      if (isExact || !match || !player.companion) run.draw(surface, look, isExact);
      else player.companion.draw(match, surface, look, (dressed) => run.draw(surface, dressed));
    },
    sound: sounder.play,
    play,
    takeOver(moment) {
      const { playable, recording } = moment;
      // Practice earns nothing, so only the latest is kept.
      const saved = saves.games.all.find(({ practiceFrom }) => practiceFrom !== undefined);
      const origin = { run: recording.seed, options: arrangement.values, saved };
      begin(createMatch(playable, recording.seed, moment), origin, {});
    },
    pause(reason) {
      if (screen === 'game' || pauseReason !== undefined) show('paused', reason);
    },
    lookAway: () => player.pause(),
    resume: countIn,
    showOptions: () => show('options'),
    setOption,
  };
  return player;
}
