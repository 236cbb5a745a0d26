import { isHeld, type Inputs } from '../../contract/channels.js';
import { TICKS_PER_SECOND, type Emit } from '../../contract/game.js';
import { randomChoice, randomSign } from '../../contract/random.js';
import { SIDES } from '../../contract/sides.js';
import type { Velocity } from '../../contract/vectors.js';
import { addBall, type Point } from '../../physics/index.js';
import { faceX, outward } from './bats.js';
import { isPerson, NAMES } from './channels.js';
import type { State } from './state.js';

/** Where the ball waits. `batY` is the server's. */
export function servePlace({ setup: { rules }, court, server }: State, batY: number): Point {
  if (rules.serve.kind === 'fromCentre') return { x: rules.court.centreX, y: rules.court.centreY };
  return { x: faceX(rules, court, server), y: batY };
}

function isFirstServe({ points }: State): boolean {
  return points[0] + points[1] === 0;
}

export function serveWhenDue(state: State, inputs: Inputs, emit: Emit): void {
  const { serve, radius } = state.setup.rules;
  const isPressed = readServePress(state, inputs);
  if (state.phase !== 'serving') return;
  const hasWaited = ++state.waited >= serve.wait * TICKS_PER_SECOND;
  const isDue =
    serve.kind === 'fromBat' ? isPressed || hasWaited : isFirstServe(state) ? isPressed : hasWaited;
  if (!isDue) return;
  const place = servePlace(state, state.bats[state.server].y);
  state.ball = addBall(state.world, { ...place, radius, ...serveVelocity(state) });
  state.phase = 'playing';
  emit('serve', place.x, place.y);
}

/** A person's own serve is theirs alone; anyone may hurry a computer's, or one from the centre. */
function readServePress(state: State, inputs: Inputs): boolean {
  const { setup, server } = state;
  const isOpen = setup.rules.serve.kind === 'fromCentre' || !isPerson(setup, server);
  let isPressed = false;
  for (const side of SIDES) {
    const bat = state.bats[side];
    const isDown = isHeld(inputs, NAMES[side].serve);
    isPressed ||= isDown && !bat.wasServeHeld && (isOpen || side === server);
    bat.wasServeHeld = isDown;
  }
  return isPressed;
}

function serveVelocity(state: State): Velocity {
  const { random, server } = state;
  const { serve } = state.setup.rules;
  switch (serve.kind) {
    case 'fromBat':
      return {
        vx: outward(server) * randomChoice(random, serve.vx),
        vy: randomChoice(random, serve.vy),
      };
    case 'fromCentre':
      return {
        vx: outward(server) * serve.speed,
        vy: (isFirstServe(state) ? 1 : randomSign(random)) * serve.speed,
      };
  }
}
