// Playing on one device: a demonstration behind the front screens, and then a match.
import { isAssisting, isWidened } from '../../assists/in-force.js';
import type { Playable } from '../../contract/game.js';
import type { OptionValue, OptionValues } from '../../contract/options.js';
import { seatsOf } from '../../contract/seats.js';
import { createControls } from '../../input/controls.js';
import { optionsOf, resolveOptions, selectLevels } from '../../session/configure.js';
import { chooseValues, configureGame } from '../configured-game.js';
import type { Navigation, PlayerHost } from '../mode.js';
import { createPlayer, type Player } from '../player.js';
import { baseOf, isFront, PLAYING, type BaseScreen, type Screen } from '../screens.js';
import { createDemo } from '../sources/demo.js';
import { channelsForPeople, createMatch, type Match } from '../sources/match.js';
import { openCourse } from './course.js';
import type { LocalMode } from './interface.js';
import { localMenu } from './menus.js';
import { keepProgress, type Origin, type Progress } from './progress.js';
import { enterLevel, resume } from './resume.js';
import { findSavedGame, nextLevelOf } from './saved-games.js';

export type LocalPlayer = Player<LocalMode>;

export function createLocalPlayer(
  base: Playable,
  values: OptionValues,
  host: PlayerHost,
): LocalPlayer {
  return createPlayer(host, (navigation) => createLocalMode(base, values, host, navigation));
}

function createLocalMode(
  base: Playable,
  firstValues: OptionValues,
  host: PlayerHost,
  navigation: Navigation,
): LocalMode {
  const { saves } = host;
  const { send } = navigation;
  const course = openCourse(base, saves.course, host.levelIds);
  const levelTitles = base.game.levels?.titles(base.setup) ?? [];
  let settled = configure(firstValues);
  let demo = demonstrate();
  let progress: Progress | undefined;

  /** All that follows from the options and the preferences. */
  function configure(values = settled.game.values): Settled {
    const isWide = isWidened(saves.preferences, base);
    const hasLiveAssist = isAssisting(saves.preferences, base);
    const game = configureGame(base, values, { isWide, isAssisted: isWide || hasLiveAssist });
    return { game, hasLiveAssist };
  }

  function demonstrate(level?: number): Demo {
    const { game } = settled;
    const shown = level ?? nextLevelOf({ game, course, levelTitles }, saves.games.all);
    const source = createDemo(
      shown > 0 ? selectLevels(game.playable, shown) : game.playable,
      host.newSeed,
    );
    const channels = channelsForPeople(game.playable);
    return {
      source,
      controls: createControls(channels, source.session.status().field, saves.keys),
    };
  }

  /** The game stays among the saved ones. */
  function leaveGame(): void {
    progress = undefined;
    settled = configure();
    demo = demonstrate();
  }

  function keepOptions(values: OptionValues): void {
    for (const [name, value] of Object.entries(values)) {
      if (value === settled.game.values[name]) continue;
      settled = configure({ ...settled.game.values, [name]: value });
      void saves.saveOption(name, value);
      host.onOption?.(name, value);
    }
  }

  /** Any break in play may be the last that this page sees. */
  function takeBreak(current: Progress): void {
    const { match } = current;
    match.stopClock();
    current.save();
    if (match.isPractice) return;
    // Keys can change a live option behind its slider's back.
    const { options, values } = settled.game;
    const live = options.filter(({ affects }) => affects === 'live');
    keepOptions(resolveOptions(live, match.session.status().settings ?? {}, values).values);
  }

  function followScreen(from: Screen): void {
    const { screen } = navigation;
    if (progress && from.kind === 'playing') takeBreak(progress);
    if (screen.kind === 'options' && screen.under.kind === 'over') send({ kind: 'leave-game' });
    else if (isFront(baseOf(screen)) && (progress || !('under' in from || 'under' in screen)))
      leaveGame();
  }

  function begin(match: Match, origin: Origin, first: BaseScreen = PLAYING): void {
    send({ kind: 'pause' });
    match.useKeys(saves.keys);
    const { replays } = host;
    progress = keepProgress(match, origin, { base, saves, course, replays, game: () => mode.game });
    send({ kind: 'go', to: { ...first } });
  }

  const mode: LocalMode = {
    base,
    course,
    levelTitles,
    get game() {
      return settled.game;
    },
    get progress() {
      return progress;
    },
    get match() {
      return progress?.match;
    },
    get source() {
      return progress?.match ?? demo.source;
    },
    get controls() {
      return (progress?.match ?? demo).controls;
    },
    get isRunning() {
      const { kind } = navigation.screen;
      return progress ? kind === 'playing' : host.demonstrates && kind !== 'levels';
    },
    get awaitsServe() {
      return progress?.hasServed === false;
    },
    get note() {
      if (progress?.match.isPractice) return 'practice';
      const isAboutToBe = settled.hasLiveAssist && baseOf(navigation.screen).kind !== 'over';
      const isAssisted = progress
        ? (progress.origin.assisted ?? isAboutToBe)
        : mode.game.isAssisted;
      return isAssisted ? 'assisted' : undefined;
    },
    get best() {
      return saves.results.best(progress?.ranking ?? mode.game.ranking);
    },
    menu: () => localMenu({ mode, host, navigation }),
    followScreen,
    followFrame() {
      if (!progress) return;
      const { match } = progress;
      const { phase } = match.session.status();
      progress.check(settled.hasLiveAssist);
      if (phase === 'over') send({ kind: 'go', to: { kind: 'over' } });
      else if (match.hasStalled && phase === 'playing') send({ kind: 'pause' });
    },
    followPreferences() {
      settled = configure();
      if (progress) progress.match.useKeys(saves.keys);
      else leaveGame();
      host.onChange();
    },
    setOption(name: string, value: OptionValue) {
      const affects = mode.game.options.find((option) => option.name === name)?.affects;
      if (affects === 'rules' && progress) send({ kind: 'leave-game' });
      keepOptions({ [name]: value });
      if (progress && affects === 'live') mode.controls.setValue(name, Number(value));
      else if (affects !== 'look') leaveGame();
      host.onChange();
    },
    previewLevel(level) {
      demo = demonstrate(level);
      host.onChange();
    },
    play(level) {
      const saved = (course || level === undefined) && findSavedGame(mode, saves.games.all, level);
      if (saved) mode.continueGame(saved);
      else mode.newGame(level);
    },
    newGame(level = course?.firstUnpassed()) {
      if (host.renew?.()) return;
      settled = configure();
      const { playable, values, options } = mode.game;
      // Who plays is remembered even when an address chose it.
      for (const { name, initial } of options)
        if (seatsOf(playable).some(({ option }) => option === name))
          void saves.saveOption(name, values[name] ?? initial);
      const seed = host.newSeed();
      const chosen =
        level === undefined ? playable : selectLevels(playable, level, course && level);
      const assisted = isWidened(saves.preferences, base) ? 'throughout' : undefined;
      begin(createMatch(chosen, seed), { run: seed, options: values, assisted });
    },
    continueGame(saved) {
      const { values } = chooseValues(base, { ...mode.game.values, ...saved.options }, {});
      const resumed = resume(saved, configureGame(base, values).playable, course);
      if (resumed.kind === 'newer')
        return send({ kind: 'go', to: { kind: 'saved', remark: resumed.why } });
      for (const { name, affects, initial } of optionsOf(base))
        if (affects === 'rules') keepOptions({ [name]: values[name] ?? initial });
      const { match } = resumed;
      const remark = resumed.kind === 'restarted' ? resumed.why : 'Just as you left it.';
      // A level of a course that waits for a serve needs no word of explanation.
      const isWaiting =
        course && resumed.kind === 'resumed' && match.session.status().phase === 'serving';
      const origin = { ...saved, options: values, saved };
      begin(match, origin, isWaiting ? PLAYING : { kind: 'paused', remark });
    },
    playAgain() {
      if (!progress) return;
      const { match, origin } = progress;
      const { entered, assisted } = origin;
      const level = (match.session.status().level ?? 1) - 1;
      // With no score carried in, nothing ties it to the assists of the last try.
      if (!entered?.score && assisted !== (mode.game.isAssisted ? 'throughout' : undefined))
        return mode.newGame(level);
      if (host.renew?.()) return;
      const again = base.game.levels?.withStanding
        ? enterLevel(mode.game.playable, level, entered, course)
        : match.playable;
      begin(createMatch(again, host.newSeed()), {
        ...origin,
        assisted: assisted ?? (isWidened(saves.preferences, base) ? 'late' : undefined),
        saved: undefined,
      });
    },
    takeOver(moment) {
      const { playable, recording } = moment;
      const origin = { run: recording.seed, options: mode.game.values };
      begin(createMatch(playable, recording.seed, moment), origin, { kind: 'paused' });
    },
  };
  return mode;
}

interface Settled {
  game: LocalMode['game'];
  hasLiveAssist: boolean;
}

type Demo = Pick<LocalMode, 'source' | 'controls'>;
