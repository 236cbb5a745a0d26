// The menu of what holds for every game: effects, contrast and assists.
import { action, type Choice, type Menu } from '../../menus/menu.js';
import type { Preferences } from '../../saves/preferences.js';
import { overlayItem, type MenuContext } from './context.js';

const SPEEDS = [1, 0.85, 0.7, 0.5];

export function settingsMenu(context: MenuContext): Menu {
  const { host, mode, back } = context;
  const { preferences } = host.saves;
  const { speed, isOneSwitch, hasEffects = host.hasEffectsByDefault?.() } = preferences;

  function set(changes: Partial<Preferences>): void {
    void host.saves.savePreferences(changes);
    mode.followPreferences();
  }

  function toggle(label: string, name: keyof Preferences, value = preferences[name]): Choice {
    const change = (): void => set({ [name]: !value });
    return { kind: 'choice', label, value: value ? 'On' : 'Off', change };
  }

  const widerLabel = mode.source.kind === 'local' ? 'Wider paddle, next game' : 'Wider paddle';
  const ruleAssists: Choice[] = [
    {
      kind: 'choice',
      label: 'Game speed',
      value: `${Math.round(100 * speed)}%`,
      change: (by) => set({ speed: SPEEDS.at((SPEEDS.indexOf(speed) + by) % SPEEDS.length) ?? 1 }),
    },
    ...(mode.game.playable.game.widen ? [toggle(widerLabel, 'isWide')] : []),
  ];
  // Everyone in a room plays one game at one speed, and nothing there is ranked.
  const isOnline = mode.source.kind === 'online';
  return {
    title: 'Settings',
    lines: isOnline ? [] : ['Scores made with an assist are kept apart.'],
    items: [
      ...(isOneSwitch ? [] : [overlayItem('Keys', { kind: 'keys' }, context)]),
      toggle('Effects', 'hasEffects', hasEffects),
      toggle('Contrast', 'isStark'),
      ...(host.devices?.hasMouse() ? [toggle('Capture the mouse', 'capturesMouse')] : []),
      ...(isOnline ? [] : ruleAssists),
      toggle('Aim line', 'hasAimLine'),
      toggle('One switch', 'isOneSwitch'),
      toggle('Hear the ball', 'hasSonar'),
      action('Done', back),
    ],
    isDense: true,
    back,
  };
}
