// Plays a rule set of the catalogue.
import type { JSX } from 'preact';
import { findGame, findRuleSet, isForTwo, loadGame } from '../../../catalogue/catalogue.js';
import { openBrowserStore } from '../../../platform/browser/browser-store.js';
import { playableOf, type Replay } from '../../../session/replay/replay.js';
import type { MountOptions } from '../../mount.js';
import { readBuiltIn } from '../built-in-levels.js';
import { navigate, type PageRequest } from '../navigation.js';
import { linkTo } from '../routes.js';
import { followOptions } from './address-options.js';
import { findUnfinishedDay, levelDateOf } from './daily.js';
import { GameView } from './game-view.js';

export async function open(
  { params, query, state, signal }: PageRequest<'game'>,
  replay?: Replay,
): Promise<JSX.Element> {
  const entry = findGame(params.game);
  const { game } = entry;
  const ruleSet = findRuleSet(entry, params.rules ?? entry.ruleSets[0]?.rules ?? '');
  const { rules, title, tagline, takesSets } = ruleSet;
  const goTo = (label: string, address: string): { label: string; run: () => void } => ({
    label,
    run: () => location.assign(address),
  });
  openBrowserStore();
  const day = state.date ?? levelDateOf(ruleSet);
  const [loaded, unfinished] = await Promise.all([
    loadGame(entry, { rules, readBuiltIn, ...(day && { date: day }) }),
    day && findUnfinishedDay(`${game}/${rules}`, day),
  ]);
  const finish = (date: string): void =>
    navigate(linkTo('game', { game, rules }), { date, opensAt: 'game' });
  // Checked here, where the caller can still say which file or link is at fault.
  if (replay) playableOf(loaded.game, replay);

  function renew(): boolean {
    if (levelDateOf(ruleSet) === loaded.edition) return false;
    // The player that asks is in the middle of something, and cannot be taken down yet.
    queueMicrotask(() => signal.aborted || navigate(location.hash, { opensAt: 'game' }));
    return true;
  }

  const options: MountOptions = {
    title,
    tagline,
    options: query,
    onOption: followOptions(query, (now) => linkTo('game', { game, rules }, now), signal),
    renew,
    opensAt: state.opensAt,
    replay,
    // From here on, a reload must find the game.
    onReplayLeft: () => history.replaceState(null, '', linkTo('game', { game, rules })),
    actions: [
      ...(unfinished ? [{ label: `Finish ${unfinished}`, run: () => finish(unfinished) }] : []),
      ...(takesSets ? [goTo('Level sets', linkTo('sets', {}))] : []),
      ...(isForTwo(ruleSet) ? [goTo('Play online', linkTo('online', { game, rules }))] : []),
    ],
    quit: () => location.assign(linkTo('home', {})),
  };
  return <GameView {...{ game, loaded, options }} />;
}
