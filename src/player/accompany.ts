// The companion that the player's preferences ask for.
import { drawPaths, pathsAhead } from '../assists/aim-line.js';
import { pingOf } from '../assists/sonar.js';
import type { Tone, Voice } from '../contract/sounds.js';
import type { Surface } from '../contract/surface.js';
import { createEffects, type Effects } from '../effects/effects.js';
import type { Preferences } from '../saves/preferences.js';
import type { Accompanied, Companion } from './companion.js';

/** A longer gap between frames was a pause. */
const LONGEST_FRAME_MS = 50;

export interface CompanionHost {
  preferences(): Preferences;
  hasEffects(): boolean;
  playSound(tones: readonly Tone[], voice: Voice): void;
  rumble(strength: number): void;
}

export function accompany(host: CompanionHost): Companion {
  let current: { match: Accompanied; effects: Effects | undefined } | undefined;
  let [lastMs, pingMs] = [0, 0];

  const shown = (): Effects | undefined => (host.hasEffects() ? current?.effects : undefined);

  function ping({ run: { session }, channels }: Accompanied, nowMs: number): void {
    const { phase, field } = session.status();
    const inspection = phase === 'playing' && session.game.inspect?.(session.state);
    const along = channels.find((channel) => channel.kind === 'position')?.along ?? 'x';
    const heard = inspection && pingOf(inspection, field, along, channels[0]?.seat ?? 0);
    if (!heard) return;
    host.playSound(heard.tones, heard);
    pingMs = nowMs + heard.gapMs;
  }

  return {
    get pace() {
      return shown()?.pace ?? 1;
    },
    get isBusy() {
      return shown()?.isBusy ?? false;
    },
    follow(match, events, nowMs) {
      const { session } = match.run;
      const { feel } = session.game;
      if (current?.match !== match)
        current = { match, effects: feel && createEffects(session, feel) };
      const effects = shown();
      effects?.follow(events, Math.min(nowMs - lastMs, LONGEST_FRAME_MS) / 1000);
      lastMs = nowMs;
      if (effects?.rumble) host.rumble(effects.rumble);
      if (host.preferences().hasSonar && nowMs >= pingMs) ping(match, nowMs);
    },
    pitchOf: (event) => shown()?.pitchOf(event) ?? 1,
    draw(match, surface, look, drawGame) {
      const { game, state } = match.run.session;
      const effects = current?.match === match ? shown() : undefined;
      const dressed = effects?.dress(look) ?? look;
      const { x, y } = effects?.offset() ?? { x: 0, y: 0 };
      let isDrawn = false;
      function drawEffects(on: Surface): void {
        isDrawn = true;
        dressed.drawEffects?.(on);
        const inspection = host.preferences().hasAimLine && game.inspect?.(state);
        if (inspection) drawPaths(on, pathsAhead(inspection));
      }
      surface.save();
      // By whole pixels, so that the picture stays sharp.
      surface.translate(
        Math.round(x / look.pixel) * look.pixel,
        Math.round(y / look.pixel) * look.pixel,
      );
      drawGame({ ...dressed, drawEffects });
      if (!isDrawn) drawEffects(surface);
      surface.restore();
    },
  };
}
