// All that makes one match feel alive. It reads the game's state, and never changes it.
import { writeText } from '../contract/drawing.js';
import type { Feel, Reaction } from '../contract/feel.js';
import type { Look, Surface } from '../contract/surface.js';
import { clamp, distanceBetween } from '../contract/vectors.js';
import type { Point } from '../physics/index.js';
import type { GameEvent, SessionView } from '../session/session.js';
import { COLOURS } from '../theme/tokens.js';
import { createShards } from './shards.js';
import { createTrails } from './trails.js';

const SECONDS = { shake: 0.25, squash: 0.2, points: 0.7 };
/** Time runs at `pace` for at most `seconds`, and then not again for `restSeconds`. */
const SLOW_MOMENT = { pace: 0.25, seconds: 0.7, restSeconds: 2 };
/** In semitones: a pentatonic scale, on which any run sounds well. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19];
const MOST_POP_UPS = 8;

export interface Effects {
  /** How fast the game should run, from 0 to 1. */
  readonly pace: number;
  /** Whether something is still moving, though the game may be over. */
  readonly isBusy: boolean;
  /** How hard a pad should shake for the last frame's events, from 0 to 1. */
  readonly rumble: number;
  follow(events: readonly GameEvent[], realSeconds: number): void;
  /** How many times higher than usual an event should sound. */
  pitchOf(event: GameEvent): number;
  /** How far the whole picture is shaken, in field units. */
  offset(): Point;
  /** What the game's drawing needs in order to show them. */
  dress(look: Look): Look;
}

export function createEffects(session: SessionView, feel: Feel<unknown>): Effects {
  const { field, scores } = session.status();
  const unit = field.height / 100;
  const shards = createShards(unit);
  const trails = createTrails();
  let [clock, score, step, shake, rumble] = [0, scores[0] ?? 0, -1, 0, 0];
  let slowFor = Infinity;
  let isSlow = false;
  /** Online, the points may come a few frames after the hit. */
  let scoredAt: Point | undefined;
  let blows: (Point & { clock: number })[] = [];
  let popUps: (Point & { clock: number; points: number })[] = [];

  function react(reaction: Reaction, { x, y }: GameEvent): void {
    if (reaction.shards) shards.burst(reaction.shards, { x, y });
    if (reaction.squashes) blows = [...blows.slice(-3), { x, y, clock }];
    if (reaction.pitch) step = reaction.pitch === 'rises' ? step + 1 : -1;
    shake = Math.max(shake, reaction.shake ?? 0);
    rumble = Math.max(rumble, reaction.rumble ?? 0);
  }

  /** Points won close together add up in one pop-up. */
  function popUp(points: number, { x, y }: Point): void {
    const near = popUps.find((other) => distanceBetween(other, { x, y }) < 7 * unit);
    const others = popUps.filter((other) => other !== near).slice(1 - MOST_POP_UPS);
    popUps = [...others, { x, y, clock, points: points + (near?.points ?? 0) }];
  }

  function draw(surface: Surface, look: Look): void {
    if (feel.trail) trails.draw(surface, feel.trail(session.state, look));
    shards.draw(surface);
    for (const { x, y, points, clock: since } of popUps) {
      const age = (clock - since) / SECONDS.points;
      const size = 2.6 * unit * Math.min(1, 0.6 + 4 * age);
      const [left, top] = [clamp(x, 2 * size, field.width - 2 * size), y + unit * (3 - 4 * age)];
      surface.globalAlpha = Math.min(1, 3 * (1 - age));
      writeText(surface, look, `+${points}`, left, top + size / 10, {
        size,
        colour: COLOURS.black,
      });
      writeText(surface, look, `+${points}`, left, top, { size, colour: COLOURS.points });
    }
    surface.globalAlpha = 1;
  }

  const pace = (): number => (isSlow ? SLOW_MOMENT.pace : 1);
  return {
    get pace() {
      return pace();
    },
    get isBusy() {
      return !shards.isEmpty || shake > 0 || popUps.length > 0;
    },
    get rumble() {
      return rumble;
    },
    follow(events, realSeconds) {
      const seconds = realSeconds * pace();
      const { game, state } = session;
      const status = session.status();
      const isPlaying = status.phase === 'playing';
      clock += seconds;
      shards.move(seconds);
      [shake, rumble] = [Math.max(0, shake - realSeconds / SECONDS.shake), 0];
      popUps = popUps.filter((each) => clock - each.clock < SECONDS.points);
      blows = blows.filter((each) => clock - each.clock < SECONDS.squash);
      trails.follow(feel.trail && isPlaying ? game.inspect?.(state).world : undefined, clock);

      for (const event of events) {
        const reaction = feel.react(event.kind, event.subject);
        if (reaction) react(reaction, event);
        if (reaction?.showsPoints) scoredAt = event;
      }
      const [now = 0] = status.scores;
      if (scoredAt && now > score) popUp(now - score, scoredAt);
      if (now > score) scoredAt = undefined;
      score = now;

      const isClimax = isPlaying && (feel.isClimax?.(state) ?? false);
      slowFor = isClimax && slowFor > SLOW_MOMENT.restSeconds ? 0 : slowFor + realSeconds;
      isSlow = isClimax && slowFor < SLOW_MOMENT.seconds;
    },
    pitchOf({ kind, subject }) {
      const rises = feel.react(kind, subject)?.pitch === 'rises';
      return rises ? 2 ** ((SCALE[clamp(step, 0, SCALE.length - 1)] ?? 0) / 12) : 1;
    },
    offset: () => ({
      x: shake * unit * Math.sin(clock * 70),
      y: 0.7 * shake * unit * Math.cos(clock * 55),
    }),
    dress: (look) => ({
      ...look,
      blows: blows.map(({ x, y, clock: since }) => ({
        x,
        y,
        force: 1 - (clock - since) / SECONDS.squash,
      })),
      drawEffects: (surface) => draw(surface, look),
    }),
  };
}
