import {
  findGame,
  findRuleSet,
  isForTwo,
  loadGame,
  type GameEntry,
} from '../../../catalogue/catalogue.js';
import type { Loaded } from '../../../contract/loading.js';
import { openBrowserStore } from '../../../platform/browser/browser-store.js';
import { mountPlayer, type MakePlayer, type MountOptions } from '../../mount.js';
import { followOptions } from './address-options.js';
import { gameAddress, HOME, onlineAddress, replayAddress, SETS, type Place } from '../routes.js';
import { readBuiltIn } from '../built-in-levels.js';
import { levelDateOf } from './daily.js';

export async function showGame(
  main: HTMLElement,
  place: Place & { kind: 'game' },
  opening: Pick<MountOptions, 'opensAt' | 'replay'>,
  signal: AbortSignal,
): Promise<void> {
  const entry = findGame(place.game);
  const ruleSet = findRuleSet(entry, place.rules ?? entry.ruleSets[0]?.rules ?? '');
  const { rules, title, tagline, takesSets } = ruleSet;
  const goTo = (label: string, address: string): { label: string; run: () => void } => ({
    label,
    run: () => location.assign(address),
  });
  openBrowserStore();
  const loaded = await loadGame(entry, { rules, readBuiltIn });
  const { options } = place;
  if (signal.aborted) return;
  const shown = new AbortController();
  signal.addEventListener('abort', () => shown.abort());

  function renew(): boolean {
    if (levelDateOf(rules) === loaded.edition) return false;
    // The player that asks is in the middle of something, and cannot be taken down yet.
    queueMicrotask(() => {
      if (shown.signal.aborted) return;
      shown.abort();
      void showGame(main, place, { opensAt: 'game' }, signal);
    });
    return true;
  }

  mountLoaded(main, entry, loaded, shown.signal, {
    title,
    tagline,
    options,
    onOption: followOptions(options, (now) => gameAddress(entry.game, rules, now), shown.signal),
    renew,
    ...opening,
    actions: [
      ...(takesSets ? [goTo('Level sets', SETS)] : []),
      ...(isForTwo(ruleSet) ? [goTo('Play online', onlineAddress(entry.game, rules))] : []),
    ],
    quit: () => location.assign(HOME),
  });
}

export function mountLoaded(
  element: HTMLElement,
  entry: GameEntry,
  { game, setup, rules, edition }: Loaded,
  signal: AbortSignal,
  options: MountOptions,
  makePlayer?: MakePlayer,
): void {
  if (signal.aborted) return;
  document.title = `${options.title} · Carom`;
  const mounted = mountPlayer(
    element,
    { game, setup },
    {
      saveAs: `${entry.game}/${rules}`,
      edition,
      linkTo: (text) => new URL(replayAddress(text), location.href).href,
      ...options,
    },
    makePlayer,
  );
  signal.addEventListener('abort', () => mounted.unmount());
}
