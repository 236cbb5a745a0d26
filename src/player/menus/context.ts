// What the menus that every mode shares can see and do, and the items that lead to them.
import { action, type MenuItem } from '../../menus/menu.js';
import type { Replay } from '../../session/replay/replay.js';
import type { Mode, Navigation, PlayerHost } from '../mode.js';
import type { Overlay } from '../screens.js';

export interface MenuContext extends Pick<Navigation, 'send'> {
  host: PlayerHost;
  mode: Mode;
  back: () => void;
}

export function overlayItem(
  label: string,
  overlay: Overlay,
  { send }: Pick<Navigation, 'send'>,
): MenuItem {
  return action(label, () => send({ kind: 'open', overlay }));
}

export function settingsItems({ devices }: PlayerHost, navigation: Navigation): MenuItem[] {
  return devices ? [overlayItem('Settings', { kind: 'settings' }, navigation)] : [];
}

/** To watch it, to save it, and to copy its link. */
export function replayItems(
  replayNamed: (name: string) => Replay,
  { replays }: PlayerHost,
  { watch }: Pick<Navigation, 'watch'>,
): MenuItem[] {
  if (!replays) return [];
  const replay = (): Replay => replayNamed(replays.name);
  return [
    action('Watch replay', () => replays.attempt('show the replay', () => watch(replay()))),
    action('Save replay', () => replays.saveFile(replay())),
    ...(replays.copyLink ? [action('Copy link', () => replays.copyLink?.(replay()))] : []),
  ];
}
