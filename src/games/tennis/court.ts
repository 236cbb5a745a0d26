import { readEncoder, readSetting, type Inputs } from '../../contract/channels.js';
import type { Size } from '../../contract/game.js';
import { randomInteger } from '../../contract/random.js';
import { clamp } from '../../contract/vectors.js';
import { placeWalls, type Rectangle } from '../../physics/index.js';
import { isPerson } from './channels.js';
import type { Rules } from './setup.js';
import type { State } from './state.js';

const UNITS_PER_PRESS = 2;

export function courtOf({ court }: Rules, size: Size, rally: number): Rectangle {
  const share = 1 - court.shrink * rally;
  const width = Math.max(court.least.width, size.width * share);
  const height = Math.max(court.least.height, size.height * share);
  return { x: court.centreX - width / 2, y: court.centreY - height / 2, width, height };
}

export function resizeCourt(state: State, inputs: Inputs): void {
  const { court } = state.setup.rules;
  if (mayResize(state)) {
    const width =
      readSetting(inputs, 'width') ??
      state.size.width + UNITS_PER_PRESS * readEncoder(inputs, 'widen');
    const height =
      readSetting(inputs, 'height') ??
      state.size.height + UNITS_PER_PRESS * readEncoder(inputs, 'heighten');
    if (width !== state.size.width || height !== state.size.height) {
      state.size = {
        width: clamp(width, court.least.width, court.most.width),
        height: clamp(height, court.least.height, court.most.height),
      };
      // A server who is still choosing is not hurried.
      if (court.setBy === 'server') state.waited = 0;
    }
  }
  const next = courtOf(state.setup.rules, state.size, state.rally);
  if (next.width === state.court.width && next.height === state.court.height) return;
  state.court = next;
  placeWalls(state.world, next);
}

/** Where the server sets the court and is no person, it picks a size at random. */
export function setCourtForComputer(state: State): void {
  const { setBy, least, most } = state.setup.rules.court;
  if (setBy !== 'server' || isPerson(state.setup, state.server)) return;
  const pick = (from: number, to: number): number =>
    from +
    UNITS_PER_PRESS *
      randomInteger(state.random, 0, Math.floor(Math.max(0, to - from) / UNITS_PER_PRESS));
  state.size = { width: pick(least.width, most.width), height: pick(least.height, most.height) };
}

function mayResize({ setup, phase, server }: State): boolean {
  const { setBy } = setup.rules.court;
  return (
    setBy === 'anyone' || (setBy === 'server' && phase === 'serving' && isPerson(setup, server))
  );
}
