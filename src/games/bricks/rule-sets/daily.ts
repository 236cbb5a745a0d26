// The day's level: a mirrored ornament, made from the date alone, so that it is everyone's.
import {
  createRandom,
  randomChoice,
  randomInteger,
  type Random,
} from '../../../contract/random.js';
import { worlds } from '../art/worlds-theme.js';
import { loaderOf } from '../load.js';
import type { Rules } from '../rules.js';
import { MECHANISMS } from '../rules/bonuses.js';
import type { Cell, Level } from '../setup.js';
import { campaign } from './campaign.js';

export const daily: Rules = { ...campaign, name: 'daily' };

const MIDDLE = (campaign.grid.columns - 1) / 2;

/** Each world's colours, and its own kind of brick, which one band of the ornament is made of. */
const STYLES = [
  { world: 'Meadow', colours: ['yellow', 'green', 'pink', 'white'], special: 'orange' },
  { world: 'Castle', colours: ['blue', 'yellow', 'red', 'grey'], special: 'slate-2' },
  { world: 'Volcano', colours: ['yellow', 'orange', 'red', 'slate-2'], special: 'dynamite' },
  { world: 'Reef', colours: ['cyan', 'pink', 'blue', 'yellow'], special: 'healing-1' },
  { world: 'Midnight', colours: ['purple', 'white', 'orange', 'slate-2'], special: 'hidden' },
  { world: 'Nebula', colours: ['pink', 'blue', 'purple', 'white'], special: 'seed' },
];

/** The band that a cell is in, by how far it is across and down from the middle. */
const FIGURES: readonly ((x: number, y: number) => number)[] = [
  (x, y) => x + Math.abs(y),
  (x, y) => Math.max(x, Math.abs(y)),
  (x, y) => Math.round(Math.sqrt(x * x + 0.6 * y * y)),
  (x, y) => Math.abs(x - Math.abs(y)),
  (x, y) => Math.abs(y + Math.abs((x % 4) - 2) - 1),
  (x, y) => Math.abs(x - 3) + Math.abs(y),
  (x, y) => Math.abs(x + y - 3),
  (x, y) => Math.min(x, Math.abs(y)) + Math.floor((x + Math.abs(y)) / 3),
];

const GIFTS = ['scatter', 'large', 'heavy', 'shooter', 'multiplier', 'freeze', 'energy', 'floor'];

/** `date` is such as 2027-01-31. */
export function dailyLevel(date: string): Level {
  const random = createRandom(Number(date.replaceAll('-', '')));
  const { world, colours, special } = randomChoice(random, STYLES);
  const bandOf = randomChoice(random, FIGURES);
  const reach = randomInteger(random, 4, 5);
  const first = randomInteger(random, 0, 3);
  const gap = randomInteger(random, 2, 4);
  const isRounded = randomInteger(random, 0, 1) === 1;

  const half: Cell[] = [];
  for (let row = 0; row <= 2 * reach; row++) {
    for (let x = 0; x <= MIDDLE; x++) {
      const band = bandOf(x, row - reach);
      const isOutside = isRounded && x + Math.abs(row - reach) > MIDDLE + reach - 3;
      if (isOutside || band % 5 === gap) continue;
      const isSpecial = band === 1 && (x + row) % 2 === first % 2;
      const brick = isSpecial ? special : colours[(first + band) % colours.length];
      half.push({ column: MIDDLE + x, row, brick });
    }
  }
  hideGifts(half, random);
  const mirrored = half.filter(({ column }) => column > MIDDLE);
  const cells = [
    ...half,
    ...mirrored.map((cell) => ({ ...cell, column: 2 * MIDDLE - cell.column })),
  ];
  return { title: date, world, columns: campaign.grid.columns, cells };
}

function hideGifts(cells: Cell[], random: Random): void {
  for (const drop of ['scatter', ...[1, 2, 3].map(() => randomChoice(random, GIFTS))])
    randomChoice(random, cells).drop = drop;
}

export const load = loaderOf(daily, worlds, ({ date }) => [dailyLevel(date)], MECHANISMS);
