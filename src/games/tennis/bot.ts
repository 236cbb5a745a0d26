// An opponent that plays like a person: it reacts late, moves only so fast, and misjudges the
// ball, the more so for each wall that the ball will meet on the way.
import { encodePosition, type Inputs } from '../../contract/channels.js';
import { TICK_SECONDS, TICKS_PER_SECOND, type Bot } from '../../contract/game.js';
import { createRandom, randomError, type Random } from '../../contract/random.js';
import { strengthOf, type Strength } from '../../contract/seats.js';
import { otherSide, type Side } from '../../contract/sides.js';
import { clamp } from '../../contract/vectors.js';
import { readBall, type BallMotion } from '../../physics/index.js';
import { faceX, outward } from './bats.js';
import { NAMES } from './channels.js';
import { batLength } from './setup.js';
import type { State } from './state.js';

export interface Skill {
  reactionSeconds: number;
  /** A share of the speed that a held key gives. */
  pace: number;
  /** The most that it misjudges a straight ball by, in reaches of the bat, and more per bounce. */
  error: number;
  errorPerBounce: number;
  /** How far from the bat's centre it tries to take the ball, in reaches, for a sharper return. */
  daring: number;
}

export const SKILLS: Readonly<Record<Strength, Skill>> = {
  easy: { reactionSeconds: 0.35, pace: 0.45, error: 1.55, errorPerBounce: 0.6, daring: 0 },
  medium: { reactionSeconds: 0.25, pace: 0.65, error: 1.05, errorPerBounce: 0.4, daring: 0.2 },
  hard: { reactionSeconds: 0.16, pace: 0.9, error: 0.45, errorPerBounce: 0.22, daring: 0.4 },
};

/** Each return of a rally adds this share to its errors, so that every rally ends. */
const TIRING = 0.04;
const SERVE_AFTER_TICKS = TICKS_PER_SECOND;

export function createBot(seat: number, seed: number): Bot<State> {
  const side: Side = seat === 0 ? 0 : 1;
  const random = createRandom(seed);
  let isComing = false;
  let ticksSinceTurn = 0;
  let target: number | undefined;

  function play(state: State): Inputs {
    const { rules, seats } = state.setup;
    const skill = SKILLS[strengthOf(seats[side])];
    const ball = state.ball === undefined ? undefined : readBall(state.world, state.ball);
    const wasComing = isComing;
    isComing = ball !== undefined && ball.vx * outward(side) < 0;
    ticksSinceTurn = isComing === wasComing ? ticksSinceTurn + 1 : 0;
    if (ticksSinceTurn === Math.round(skill.reactionSeconds * TICKS_PER_SECOND)) {
      target = ball && isComing ? judge(state, side, ball, skill, random) : undefined;
    }
    if (!ball && state.server === side && rules.serve.kind === 'fromBat') return serve(state, side);

    const { y } = state.bats[side];
    // Between shots it strolls back to the middle.
    const stride = skill.pace * rules.bat.speed * TICK_SECONDS * (target === undefined ? 0.5 : 1);
    const next = y + clamp((target ?? rules.court.centreY) - y, -stride, stride);
    const steering = { [NAMES[side].point]: encodePosition(next) };
    return !ball && startsMatch(state, side) ? { ...steering, ...serve(state, side) } : steering;
  }
  return { play };
}

function serve({ waited }: State, side: Side): Inputs {
  return { [NAMES[side].serve]: waited >= SERVE_AFTER_TICKS ? waited % 2 : 0 };
}

/** A computer leaves the first serve from the centre to the person that it plays. */
function startsMatch({ setup: { rules, seats } }: State, side: Side): boolean {
  return (
    rules.serve.kind === 'fromCentre' && (seats[side] === 'person' || !seats.includes('person'))
  );
}

function judge(state: State, side: Side, ball: BallMotion, skill: Skill, random: Random): number {
  const { court } = state;
  const { rules } = state.setup;
  // Walls are mirrors, so the path is a straight line through reflected copies of the court.
  const room = court.height - 2 * rules.radius;
  const seconds = (faceX(rules, court, side) - ball.x) / ball.vx;
  const unfolded = ball.y + ball.vy * seconds - court.y - rules.radius;
  const copy = Math.floor(unfolded / room);
  const within = unfolded - copy * room;
  const arrival = court.y + rules.radius + (copy % 2 === 0 ? within : room - within);

  const reach = batLength(rules, side) / 2 + rules.radius;
  const spread = (skill.error + skill.errorPerBounce * Math.abs(copy)) * (1 + TIRING * state.rally);
  const error = spread * randomError(random);
  const awayFromOpponent = Math.sign(rules.court.centreY - state.bats[otherSide(side)].y) || 1;
  const steers = rules.sides[side].return.kind !== 'mirror';
  return arrival + reach * (error - (steers ? skill.daring * awayFromOpponent : 0));
}
