// All that a game can start without. It is fetched at the first serve, or sooner if it is needed.
import { accompany } from '../../player/accompany.js';
import { announce } from './announcer.js';
import { prefersStillness } from './frame-loop.js';
import { rumble } from './pads/gamepads.js';
import { playByGamepads } from './pads/stage-pads.js';
import { openSettings } from './panels/settings.js';
import { keepTopTen } from './panels/top-ten.js';
import type { StageHost } from './stage-host.js';
import { playBySwitch } from './switch-play.js';

export interface Extras {
  openSettings(): void;
  openTopTen(): void;
}

export function addExtras(stage: StageHost): Extras {
  const { player, saves, speaker } = stage;
  player.companion ??= accompany({
    preferences: () => saves.preferences,
    hasEffects: () => saves.preferences.hasEffects ?? !prefersStillness(),
    playSound: (tones, voice) => saves.isMuted || speaker.play(tones, voice),
    rumble,
  });
  announce(stage);
  playBySwitch(stage);
  playByGamepads(stage);
  return { openSettings: () => openSettings(stage), openTopTen: keepTopTen(stage) };
}
