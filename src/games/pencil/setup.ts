import * as v from 'valibot';
import type { Options } from '../../contract/options.js';
import { between, revised, revision } from '../../contract/schemas.js';
import { seatOption } from '../../contract/seats.js';
import { seatsSchema } from '../../contract/sides.js';
import { SEATS } from './seats.js';

export const PAPER = { width: 800, height: 600 };
/** The strip below the paper says whose turn it is. */
export const FIELD = { width: PAPER.width, height: PAPER.height + 48 };
export const SHIPS_EACH = 5;
export const ASTEROIDS = 5;
export const SHIP_RADIUS = 20;
export const ASTEROID_RADIUS = 20;
export const STATION = { x: PAPER.width / 2, y: PAPER.height / 2, radius: 60 };
export const PLAYER_NAMES = [SEATS[0].name, SEATS[1].name] as const;

const REVISION = 1;

export const setupSchema = revised(
  REVISION,
  v.strictObject({
    revision,
    name: v.string(),
    seats: seatsSchema,
    /** How many units a ship goes for each unit per millisecond of the flick. */
    reach: between(1, 1000),
  }),
);

export type Setup = v.InferOutput<typeof setupSchema>;

export const options: Options<Setup> = {
  list: ({ reach }) => [
    ...SEATS.map(({ option, name }) => seatOption(option, name)),
    {
      name: 'reach',
      label: 'Flick reach',
      affects: 'rules',
      initial: reach,
      values: [30, 50, 75, 100, 150, 200],
      labels: { 30: '30 (original)' },
    },
  ],
  apply: (setup, { blue, red, reach }) => ({ ...setup, seats: [blue, red], reach }),
};
