// Shows a tick source: its picture, effects, sounds and assists, and the count that leads into play.
import { drawPaths, pathsAhead } from '../assists/aim-line.js';
import { pingOf } from '../assists/sonar.js';
import type { Status } from '../contract/game.js';
import type { OptionValues } from '../contract/options.js';
import type { Sounds, Tone, Voice } from '../contract/sounds.js';
import type { Look, Surface } from '../contract/surface.js';
import { clamp } from '../contract/vectors.js';
import { createEffects, type Effects } from '../effects/effects.js';
import type { GameSaves } from '../saves/game-saves.js';
import type { GameEvent, SessionView } from '../session/session.js';
import { createCountdown } from './countdown.js';
import type { TickSource } from './sources/tick-source.js';

/** A longer gap between frames was a pause. */
const LONGEST_FRAME_MS = 50;
const STEREO_WIDTH = 0.7;

/** The part of a look that only the host knows. */
export type HostLook = Omit<Look, 'best' | 'options'>;

export interface PresenterHost {
  saves: Pick<GameSaves, 'preferences' | 'isMuted'>;
  /** Whether effects are on for someone who has not chosen. Without it, the host has none. */
  hasEffectsByDefault?(): boolean;
  playSound?(tones: readonly Tone[], voice?: Voice): void;
  rumble?(strength: number): void;
}

/** What is on show. The presenter asks anew in each frame. */
export interface Showing {
  source: TickSource;
  options: OptionValues;
  best: number;
}

export interface Presenter {
  readonly source: TickSource;
  /** Above 0 while it is counting back into a rally. */
  readonly count: number;
  /** Whether effects are still moving. */
  readonly isBusy: boolean;
  status(): Status;
  /** The picture for 8×8 LEDs, if the game has one. */
  lights(): readonly number[] | undefined;
  /** Plays the source's ticks that are due. */
  play(nowMs: number): void;
  /** Lets the effects of a game that is over run their course. */
  settle(nowMs: number): void;
  /** Starts the count, or calls it off. */
  countIn(isOn: boolean): void;
  lookFrom(look: HostLook): Look;
  /** An exact picture is of the last tick as it is, with nothing added. The inspector needs that. */
  draw(surface: Surface, look: Look, isExact?: boolean): void;
}

export function createPresenter(host: PresenterHost, showing: () => Showing): Presenter {
  const countdown = createCountdown();
  const effectsBySession = new WeakMap<SessionView, Effects>();
  // A speaker makes each list of tones into samples once, so the lists are kept.
  const soundsByOptions = new WeakMap<OptionValues, Sounds>();
  let [lastMs, nextPingMs] = [0, 0];

  function effectsOf({ kind, session }: TickSource): Effects | undefined {
    const { feel } = session.game;
    if (!feel || kind === 'demo' || !host.hasEffectsByDefault) return undefined;
    if (!(host.saves.preferences.hasEffects ?? host.hasEffectsByDefault())) return undefined;
    if (!effectsBySession.has(session)) effectsBySession.set(session, createEffects(session, feel));
    return effectsBySession.get(session);
  }

  function follow(source: TickSource, events: readonly GameEvent[], nowMs: number): void {
    const effects = effectsOf(source);
    effects?.follow(events, Math.min(nowMs - lastMs, LONGEST_FRAME_MS) / 1000);
    lastMs = nowMs;
    // A pad shakes in the hands of someone who is playing.
    if (effects?.rumble && source.channels) host.rumble?.(effects.rumble);
    if (source.isSilent || host.saves.isMuted) return;
    playEvents(source.session, events, effects);
    if (host.saves.preferences.hasSonar && nowMs >= nextPingMs) ping(source, nowMs);
  }

  /** Each kind is heard once, however many balls made it, and from where it happened. */
  function playEvents(session: SessionView, events: readonly GameEvent[], effects?: Effects): void {
    if (events.length === 0) return;
    const { options } = showing();
    const sounds = soundsByOptions.get(options) ?? session.game.sounds?.(options) ?? {};
    const { width } = session.status().field;
    soundsByOptions.set(options, sounds);
    for (const event of new Map(events.map((each) => [each.kind, each])).values()) {
      const tones = sounds[event.kind];
      const pan = STEREO_WIDTH * clamp((2 * event.x) / width - 1, -1, 1);
      if (tones) host.playSound?.(tones, { pan, pitch: effects?.pitchOf(event) ?? 1 });
    }
  }

  function ping({ session, channels }: TickSource, nowMs: number): void {
    const { phase, field } = session.status();
    const inspection = channels && phase === 'playing' && session.game.inspect?.(session.state);
    if (!inspection) return;
    const along = channels.find((channel) => channel.kind === 'position')?.along ?? 'x';
    const heard = pingOf(inspection, field, along, channels[0]?.seat ?? 0);
    if (!heard) return;
    host.playSound?.(heard.tones, heard);
    nextPingMs = nowMs + heard.gapMs;
  }

  function draw(surface: Surface, look: Look, isExact = false): void {
    const { source } = showing();
    const { game, state } = source.session;
    const effects = effectsOf(source);
    const hasAimLine = host.saves.preferences.hasAimLine && source.channels !== undefined;
    if (isExact || !(effects ?? hasAimLine))
      return game.draw(surface, state, look, isExact ? 1 : source.alpha);

    const dressed = effects?.dress(look) ?? look;
    let isDrawn = false;
    function drawEffects(on: Surface): void {
      isDrawn = true;
      dressed.drawEffects?.(on);
      const inspection = hasAimLine && game.inspect?.(state);
      if (inspection) drawPaths(on, pathsAhead(inspection));
    }
    // By whole pixels, so that the picture stays sharp.
    const snap = (units = 0): number => Math.round(units / look.pixel) * look.pixel;
    const shake = effects?.offset();
    surface.save();
    surface.translate(snap(shake?.x), snap(shake?.y));
    game.draw(surface, state, { ...dressed, drawEffects }, source.alpha);
    if (!isDrawn) drawEffects(surface);
    surface.restore();
  }

  return {
    get source() {
      return showing().source;
    },
    get count() {
      return countdown.count;
    },
    get isBusy() {
      return effectsOf(showing().source)?.isBusy ?? false;
    },
    status: () => showing().source.session.status(),
    lights() {
      const { game, state } = showing().source.session;
      return game.lights?.(state);
    },
    play(nowMs) {
      const { source } = showing();
      if (source.isHeld) countdown.start();
      const isWaiting = source.isHeld || countdown.frame(nowMs);
      const speed = source.kind === 'local' ? host.saves.preferences.speed : 1;
      const pace = isWaiting ? 0 : speed * (effectsOf(source)?.pace ?? 1);
      follow(source, source.advance(nowMs, pace), nowMs);
    },
    settle: (nowMs) => follow(showing().source, [], nowMs),
    countIn: (isOn) => (isOn ? countdown.start() : countdown.stop()),
    lookFrom(look) {
      const { best, options } = showing();
      return { ...look, best, options };
    },
    draw,
  };
}
