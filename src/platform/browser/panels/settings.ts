// The menu of what holds for every game: effects, contrast and assists.
import { action, type Choice, type Menu } from '../../../menus/menu.js';
import type { Preferences } from '../../../saves/preferences.js';
import { prefersStillness } from '../frame-loop.js';
import type { StageHost } from '../stage-host.js';
import { openKeys } from './keys.js';

const SPEEDS = [1, 0.85, 0.7, 0.5];

export function openSettings(stage: StageHost): void {
  const { saves, player } = stage;
  const close = (): void => stage.showPanel(undefined);

  function set(changes: Partial<Preferences>): void {
    void saves.savePreferences(changes);
    player.followPreferences();
  }

  function toggle(
    label: string,
    name: keyof Preferences,
    isOn = saves.preferences[name] === true,
  ): Choice {
    return {
      kind: 'choice',
      label,
      value: isOn ? 'On' : 'Off',
      change: () => set({ [name]: !isOn }),
    };
  }

  stage.showPanel((): Menu => {
    const { speed, isOneSwitch, hasEffects = !prefersStillness() } = saves.preferences;
    const { game } = player.arrangement.playable;
    return {
      title: 'Settings',
      lines: ['Scores made with an assist are kept apart.'],
      items: [
        ...(isOneSwitch ? [] : [action('Keys', () => openKeys(stage, () => openSettings(stage)))]),
        toggle('Effects', 'hasEffects', hasEffects),
        toggle('Contrast', 'isStark'),
        ...(matchMedia('(any-pointer: fine)').matches
          ? [toggle('Capture the mouse', 'capturesMouse')]
          : []),
        {
          kind: 'choice',
          label: 'Game speed',
          value: `${Math.round(100 * speed)}%`,
          change: (by) =>
            set({ speed: SPEEDS.at((SPEEDS.indexOf(speed) + by) % SPEEDS.length) ?? 1 }),
        },
        ...(game.widen
          ? [toggle(player.match ? 'Wider paddle, next game' : 'Wider paddle', 'isWide')]
          : []),
        toggle('Aim line', 'hasAimLine'),
        toggle('One switch', 'isOneSwitch'),
        toggle('Hear the ball', 'hasSonar'),
        action('Done', close),
      ],
      isDense: true,
      back: close,
    };
  });
}
