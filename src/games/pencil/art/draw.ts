import { fillBox, growthOf, snapped, strokeLines, writeText } from '../../../contract/drawing.js';
import type { Look, Surface } from '../../../contract/surface.js';
import { readBallBetween } from '../../../physics/index.js';
import { MOVER } from '../move.js';
import { FIELD, PAPER, PLAYER_NAMES, SHIP_RADIUS } from '../setup.js';
import { pickedShip, shipsLeft, type State } from '../state.js';
import { strengthAt } from '../turn.js';
import { flickStroke, loop, sketch } from './pencil.js';
import { COLOURS, drawAsteroid, drawShip, drawStation, GRAPHITE, PAPER_COLOUR } from './pieces.js';

const SQUARE = 25;
const AIM_LENGTH = 110;
const RULES = [
  'A faster flick goes further.',
  'You sink any ship you hit, even yours.',
  'An asteroid costs you a turn.',
  'The station destroys your ship.',
];
const HINTS = {
  pick: 'flick a ship, or select one',
  aim: 'turn to aim, then select',
  strength: 'select at the right length',
  move: '',
};

export function draw(surface: Surface, state: State, look: Look, alpha: number): void {
  const { turnPhase, ships } = state;
  const mover = pickedShip(state);
  const place = turnPhase.kind === 'move' ? readBallBetween(turnPhase.world, MOVER, alpha) : mover;
  drawPaper(surface, look);
  state.strokes.forEach(({ side, from, to }) =>
    flickStroke(surface, from, to, COLOURS[side], from.x),
  );
  if (turnPhase.kind === 'move')
    flickStroke(surface, turnPhase.from, place, COLOURS[mover.side], turnPhase.from.x);
  drawStation(surface);
  state.asteroids.forEach((asteroid, index) => drawAsteroid(surface, asteroid, 7 * index + 2));
  look.drawEffects?.(surface);
  for (const isAlive of [false, true]) {
    ships.forEach((ship, index) => {
      if (ship.isAlive === isAlive)
        drawShip(surface, ship, ship === mover ? place : ship, 3 * index);
    });
  }
  if (turnPhase.kind !== 'move' && state.phase !== 'over') drawAim(surface, state);
  if (state.strokes.length === 0 && state.phase === 'serving') drawRules(surface, look);
  drawTurn(surface, state, look);
}

function drawPaper(surface: Surface, look: Look): void {
  fillBox(surface, { x: 0, y: 0, ...FIELD }, PAPER_COLOUR);
  for (let x = SQUARE; x < PAPER.width; x += SQUARE) {
    fillBox(surface, snapped({ x, y: 0, width: 0, height: PAPER.height }, look), '#e3e9ea');
  }
  for (let y = SQUARE; y < PAPER.height; y += SQUARE) {
    fillBox(surface, snapped({ x: 0, y, width: PAPER.width, height: 0 }, look), '#e3e9ea');
  }
}

function drawAim(surface: Surface, state: State): void {
  const { turnPhase } = state;
  const { x, y, heading, side } = pickedShip(state);
  sketch(surface, [loop({ x, y }, SHIP_RADIUS + 10, 4, 0.04)], COLOURS[side], 4, 2.6);
  const along = (from: number, to: number): number[] =>
    [from, to].flatMap((length) => [x + length * heading.vx, y + length * heading.vy]);
  if (turnPhase.kind === 'aim' || turnPhase.kind === 'strength') {
    const dashes = Array.from({ length: 6 }, (_, dash) =>
      along(AIM_LENGTH - 14 * dash, AIM_LENGTH - 14 * dash + 7),
    );
    strokeLines(surface, dashes, GRAPHITE, 2);
  }
  if (turnPhase.kind === 'strength')
    strokeLines(
      surface,
      [along(SHIP_RADIUS, strengthAt(turnPhase.ticks))],
      `${COLOURS[side]}70`,
      8,
    );
}

/** A note on the sheet, until the first press. */
function drawRules(surface: Surface, look: Look): void {
  const growth = growthOf(look, 20);
  const [width, height] = [390 * growth, 124 * growth];
  fillBox(surface, { x: (PAPER.width - width) / 2, y: 14, width, height }, '#fff3b0f0', 4);
  RULES.forEach((rule, line) => {
    writeText(surface, look, rule, PAPER.width / 2, 14 + (21 + 27 * line) * growth, {
      size: 20,
      colour: GRAPHITE,
      weight: line === 0 ? 700 : 400,
      maxWidth: 370 * growth,
    });
  });
}

function drawTurn(surface: Surface, state: State, look: Look): void {
  const { turn, winner, skipped, turnPhase, setup } = state;
  const strip = { x: 0, y: PAPER.height, width: FIELD.width, height: FIELD.height };
  const y = (PAPER.height + FIELD.height) / 2;
  const style = { size: 21, colour: '#ffffff', maxWidth: 560 };
  fillBox(surface, snapped(strip, look), COLOURS[winner ?? turn]);
  const hint = setup.seats[turn] === 'person' ? HINTS[turnPhase.kind] : '';
  const lead =
    skipped === undefined || skipped === turn ? '' : `${PLAYER_NAMES[skipped]} misses a turn. `;
  const text =
    winner === undefined
      ? `${lead}${PLAYER_NAMES[turn]}’s turn${hint && !lead ? `: ${hint}` : ''}`
      : `${PLAYER_NAMES[winner]} wins`;
  writeText(surface, look, text, FIELD.width / 2, y, style);
  const tally = { ...style, size: 17, weight: 400 };
  writeText(surface, look, `${PLAYER_NAMES[0]} ${shipsLeft(state, 0)}`, 16, y, {
    ...tally,
    align: 'left',
  });
  writeText(surface, look, `${PLAYER_NAMES[1]} ${shipsLeft(state, 1)}`, FIELD.width - 16, y, {
    ...tally,
    align: 'right',
  });
}
