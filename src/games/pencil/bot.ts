// An opponent that sees the best stroke, and then flicks it with an unsteady hand.
import { encodePosition, type Inputs } from '../../contract/channels.js';
import { TICKS_PER_SECOND, type Bot } from '../../contract/game.js';
import { createRandom, randomBetween, randomError, type Random } from '../../contract/random.js';
import { strengthOf, type Strength } from '../../contract/seats.js';
import { otherSide, type Side } from '../../contract/sides.js';
import {
  distanceBetween,
  speedOf,
  turned,
  withSpeed,
  type Velocity,
} from '../../contract/vectors.js';
import { NAMES } from './channels.js';
import { beginMove, continueMove } from './move.js';
import { pickedShip, shipsLeft, type Ship, type State } from './state.js';

interface Hand {
  /** Its longest stroke. */
  reach: number;
  /** The most that it is out by: in direction, as a tangent; in distance, as a share. */
  slope: number;
  length: number;
  /** How much it minds ending within a foe's easy reach. */
  caution: number;
}

const HANDS: Readonly<Record<Strength, Hand>> = {
  easy: { reach: 340, slope: 0.5, length: 0.35, caution: 0 },
  medium: { reach: 400, slope: 0.28, length: 0.22, caution: 0.3 },
  hard: { reach: 480, slope: 0.14, length: 0.1, caution: 0.5 },
};

const PICK_AT_TICK = TICKS_PER_SECOND / 2;
const FLICK_AT_TICK = TICKS_PER_SECOND;
/** Asked only once a frame, it can miss a stroke of one tick, and the foe may have to skip. */
const THINK_AGAIN_AT_TICK = 2 * TICKS_PER_SECOND;
/** It aims to go this far past its target. */
const FOLLOW_THROUGH = 40;
const DETOUR = 200;
const DANGER_DISTANCE = 150;
/** Without some whim, two last ships would hide from each other behind the station for ever. */
const WHIM = 0.15;

interface Shot {
  ship: number;
  /** The whole stroke, as a vector. */
  stroke: Velocity;
}

export function createBot(seat: number, seed: number): Bot<State> {
  const side: Side = seat === 0 ? 0 : 1;
  const names = NAMES[side];
  const random = createRandom(seed);
  let thought = 0;
  let shot: Shot | undefined;

  function play(state: State): Inputs {
    const isToMove = state.turn === side && state.turnPhase.kind !== 'move';
    thought = isToMove ? (thought + 1) % THINK_AGAIN_AT_TICK : 0;
    const hand = HANDS[strengthOf(state.setup.seats[side])];
    if (thought === PICK_AT_TICK) {
      shot = bestShot(state, side, hand, random);
      const { x, y } = pickedShip({ ...state, picked: shot.ship });
      return { [names.pressX]: encodePosition(x), [names.pressY]: encodePosition(y) };
    }
    if (thought < FLICK_AT_TICK || !shot) return {};
    const { vx, vy } = turned(shot.stroke, hand.slope * randomError(random));
    const toFlick = ((1 + hand.length * randomError(random)) * 1000) / state.setup.reach;
    return {
      [names.flickX]: Math.round(vx * toFlick) + 0,
      [names.flickY]: Math.round(vy * toFlick) + 0,
    };
  }
  return { play };
}

function bestShot(state: State, side: Side, hand: Hand, random: Random): Shot {
  const foes = state.ships.filter((ship) => ship.isAlive && ship.side !== side);
  let best = { ship: state.picked, stroke: { vx: 0, vy: 1 }, worth: -Infinity };
  state.ships.forEach((own, ship) => {
    if (!own.isAlive || own.side !== side) return;
    for (const foe of foes) {
      const toward = { vx: foe.x - own.x, vy: foe.y - own.y };
      const length = Math.min(hand.reach, distanceBetween(own, foe) + FOLLOW_THROUGH);
      const direct = withSpeed(toward, length);
      const detour = {
        vx: randomBetween(random, -DETOUR, DETOUR),
        vy: randomBetween(random, -DETOUR, DETOUR),
      };
      for (const stroke of [direct, detour]) {
        const worth = worthOf(state, { ship, stroke }, hand) + randomBetween(random, 0, WHIM);
        if (worth > best.worth) best = { ship, stroke, worth };
      }
    }
  });
  return best;
}

/** Plays the stroke out on a copy of the sheet, by the game's own rules. */
function worthOf(state: State, { ship, stroke }: Shot, hand: Hand): number {
  const sheet: State = {
    ...state,
    ships: state.ships.map((each) => ({ ...each })),
    skips: [false, false],
    picked: ship,
  };
  const length = speedOf(stroke);
  continueMove(sheet, beginMove(sheet, stroke, length), Infinity, () => undefined);
  const mover = pickedShip(sheet);
  const foe = otherSide(mover.side);
  const sunk = shipsLeft(state, foe) - shipsLeft(sheet, foe);
  const lost = shipsLeft(state, mover.side) - shipsLeft(sheet, mover.side);
  const nearest = nearestFoe(sheet, mover);
  // A short shot is likelier to land than a long one; with no shot at all, it closes in.
  const gain = sunk > 0 ? sunk * (1 + 100 / (100 + length)) : -nearest / 2000;
  const exposure = nearest < DANGER_DISTANCE ? hand.caution : 0;
  return gain - 3 * lost - (sheet.skips[mover.side] ? 0.7 : 0) - exposure;
}

function nearestFoe({ ships }: State, mover: Ship): number {
  const foes = ships.filter(({ isAlive, side }) => isAlive && side !== mover.side);
  return Math.min(...foes.map((foe) => distanceBetween(foe, mover)));
}
