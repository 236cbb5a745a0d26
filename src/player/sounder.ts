// Plays the sounds of a game's events.
import type { Size } from '../contract/game.js';
import type { Sounds, Tone, Voice } from '../contract/sounds.js';
import { clamp } from '../contract/vectors.js';
import type { GameEvent } from '../session/session.js';
import type { Companion } from './companion.js';

const STEREO_WIDTH = 0.7;

export interface Sounder {
  play: (kinds: readonly string[]) => void;
  /** Each kind is heard once, however many balls made it, and from where it happened. */
  playEvents(events: readonly GameEvent[], field: Size, companion?: Companion): void;
}

export function createSounder(
  sounds: () => Sounds,
  host: { saves: { isMuted: boolean }; playSound(tones: readonly Tone[], voice?: Voice): void },
): Sounder {
  function sound(kind: string, voice?: Voice): void {
    const tones = sounds()[kind];
    if (tones && !host.saves.isMuted) host.playSound(tones, voice);
  }
  return {
    play: (kinds) => kinds.forEach((kind) => sound(kind)),
    playEvents(events, field, companion) {
      for (const event of new Map(events.map((each) => [each.kind, each])).values()) {
        const pan = STEREO_WIDTH * clamp((2 * event.x) / field.width - 1, -1, 1);
        sound(event.kind, { pan, pitch: companion?.pitchOf(event) ?? 1 });
      }
    },
  };
}
