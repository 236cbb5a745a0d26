// The menus before a game: the start screen, the level selector and the saved games.
import { action, type Menu, type MenuItem } from '../../menus/menu.js';
import { settingsItems } from '../menus/context.js';
import type { ReplayCodec } from '../mode.js';
import type { Course } from './course.js';
import * as shared from './menu-items.js';
import type { LocalContext } from './menu-items.js';
import { describeSavedGame, findSavedGame, nextLevelOf } from './saved-games.js';

export function startMenu(context: LocalContext): Menu {
  const { mode, host, navigation } = context;
  const { options } = mode.game;
  const { all } = host.saves.games;
  const [latest, next] = [findSavedGame(mode, all), nextLevelOf(mode, all)];
  const level = shared.hasLevels(context) ? `: level ${next + 1}` : '';
  const main = options.filter(({ isMain }) => isMain);
  const listSaved = (): void => navigation.send({ kind: 'go', to: { kind: 'saved' } });
  return {
    title: host.title,
    lines: [
      ...(host.tagline ? [host.tagline] : []),
      ...(mode.course ? progressLines(mode.course) : []),
      ...shared.bestLines(context),
    ],
    items: [
      action(latest ? `Continue${level}` : next > 0 ? `Start${level}` : 'Start', () => mode.play()),
      ...(latest && !mode.course ? [action('New game', () => mode.newGame())] : []),
      ...(all.length > (latest ? 1 : 0) ? [action(`Saved games (${all.length})`, listSaved)] : []),
      ...main.flatMap((option) => shared.itemsOfOption(option, context)),
      ...shared.selectorItems(context),
      ...(options.length > main.length ? shared.optionsItems(context) : []),
      ...keptReplayItems(context),
      ...(host.moreActions ?? []).map(({ label, run }) => action(label, run)),
      ...topTenItems(context),
      ...settingsItems(host, navigation),
      ...shared.quitItems(context),
    ],
    back: host.quit,
  };
}

function progressLines(course: Course): string[] {
  const won = course.stars().filter((stars = 0) => stars > 0);
  const { length } = course.ids;
  if (won.length === 0) return [];
  if (!course.hasStars) return [`${won.length} of ${length} cleared`];
  return [`${won.reduce((sum: number, stars = 0) => sum + stars, 0)} of ${3 * length} stars`];
}

function keptReplayItems({ mode, host: { replays, saves }, navigation }: LocalContext): MenuItem[] {
  if (!replays) return [];
  const { lastReplay } = saves.results;
  function watch(file: Uint8Array | undefined, { decodeReplay }: ReplayCodec): void {
    if (!file) throw new Error('its replay was not kept');
    navigation.watch(decodeReplay(file));
  }
  const watchBest = (): void =>
    replays.attempt('show your best', (codec) =>
      saves.results.loadBestReplay(mode.game.ranking).then((file) => watch(file, codec)),
    );
  const watchLast = (): void =>
    replays.attempt('show your last game', (codec) => watch(lastReplay, codec));
  return [
    ...(mode.best > 0 ? [action('Watch your best', watchBest)] : []),
    ...(lastReplay ? [action('Watch your last game', watchLast)] : []),
  ];
}

function topTenItems({ mode, host, navigation }: LocalContext): MenuItem[] {
  const { ranking } = mode.game;
  const open = (): void => navigation.send({ kind: 'open', overlay: { kind: 'top-ten', ranking } });
  const item = action('Top ten', () => void host.saves.results.load(ranking).then(open));
  return host.devices && mode.best > 0 ? [item] : [];
}

export function savedMenu(
  remark: string | undefined,
  { mode, host }: LocalContext,
  back: () => void,
): Menu {
  const games = host.saves.games.all.map((saved, index) => ({
    ...action(describeSavedGame(saved, mode), () => mode.continueGame(saved)),
    id: `saved ${index}`,
  }));
  return {
    title: 'Saved games',
    lines: [remark ?? 'To remove one, open it and choose End game.'],
    items: [...games, action('Back', back)],
    isDense: true,
    back,
  };
}

export function levelMenu({ mode, host }: LocalContext, back: () => void): Menu {
  const { course } = mode;
  const { game, setup } = mode.game.playable;
  const { all } = host.saves.games;
  const next = nextLevelOf(mode, all);
  const [stars, openCount = Infinity] = [course?.stars(), course?.openCount()];
  const levels = mode.levelTitles.map((_title, level) => ({
    ...action(`${level + 1}`, () => mode.play(level)),
    preview: () => mode.previewLevel(level),
    stars: course && { won: stars?.[level] ?? 0, of: course.hasStars ? 3 : 1 },
    isLocked: level >= openCount && stars?.[level] === undefined && level !== next,
  }));
  return {
    title: 'Choose a level',
    lines: [
      game.levels?.caption?.(setup, (mode.source.session.status().level ?? 1) - 1),
      findSavedGame(mode, all) && `Your game at level ${next + 1} is kept.`,
    ].filter((line) => typeof line === 'string'),
    items: [...levels, action('Back', back)],
    tiles: levels.length,
    cursor: course ? next : 0,
    back,
  };
}
