import { findGame, findRuleSet, loadGame } from '../../catalogue/catalogue.js';
import type { OptionValue } from '../../contract/options.js';
import { mount, type MountOptions } from '../../platform/browser/mount.js';
import { gameAddress, HOME, replayAddress, type Place } from './address.js';
import { readBuiltIn } from './built-in-levels.js';

export async function showGame(
  main: HTMLElement,
  place: Place & { kind: 'game' },
  opening: Pick<MountOptions, 'opensAt' | 'replay'>,
  signal: AbortSignal,
): Promise<void> {
  const entry = findGame(place.game);
  const { rules, title, tagline } = findRuleSet(
    entry,
    place.rules ?? entry.ruleSets[0]?.rules ?? '',
  );
  const { game, setup } = await loadGame(entry, { rules, readBuiltIn });
  if (signal.aborted) return;
  document.title = `${title} · Carom`;
  const { options } = place;

  // A value in the address would undo the player's change at the next reload.
  function onOption(name: string, value: OptionValue): void {
    if (!(name in options)) return;
    options[name] = `${value}`;
    history.replaceState(null, '', gameAddress(entry.game, rules, options));
  }
  const quit = (): void => location.assign(HOME);
  const mounted = mount(main, game, setup, {
    title,
    tagline,
    saveAs: `${entry.game}/${rules}`,
    options,
    onOption,
    ...opening,
    linkTo: (text) => new URL(replayAddress(text), location.href).href,
    quit,
  });
  signal.addEventListener('abort', () => mounted.unmount());
}
