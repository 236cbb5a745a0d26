// The name and picture of each power-up of the shared table. Lines are drawn within ±11 units.

export interface Bonus {
  label: string;
  colour: string;
  lines?: readonly (readonly number[])[];
  /** Each is x, y and a radius. */
  discs?: readonly (readonly [number, number, number])[];
  text?: string;
}

const [GOLD, GREEN, BLUE, VIOLET, ORANGE] = ['#ffd53d', '#7cf0a5', '#8fe3ff', '#e2a8ff', '#ffab5e'];
export const BAD_COLOUR = '#ff5c6c';
const points = (count: string, text: string): Bonus => ({
  label: `${count} points`,
  colour: GOLD,
  text,
});
const MAGNET = [-8, -9, -8, 2, -5, 7, 0, 9, 5, 7, 8, 2, 8, -9];

// prettier-ignore
export const BONUSES: Readonly<Record<string, Bonus>> = {
  'points-200': points('200', '200'),
  'points-500': points('500', '500'),
  'points-1000': points('1,000', '1K'),
  'points-2000': points('2,000', '2K'),
  'points-5000': points('5,000', '5K'),
  'points-10000': points('10,000', '10K'),
  gold: { label: 'Gold shower', colour: GOLD, discs: [[-9, 4, 4], [0, 7, 4], [9, 4, 4]], lines: [[-9, -10, -9, -4], [0, -8, 0, -1], [9, -10, 9, -4]] },
  wide: { label: 'Wider', colour: GREEN, lines: [[-12, 0, 12, 0], [-7, -6, -13, 0, -7, 6], [7, -6, 13, 0, 7, 6]] },
  life: { label: 'Extra life', colour: '#ffa3c2', discs: [[-5, -3, 6], [5, -3, 6], [0, 2, 5]], lines: [[-9, 0, 0, 9, 9, 0]] },
  sticky: { label: 'Sticky paddle', colour: GREEN, discs: [[0, -3, 5.5]], lines: [[-12, 6, 12, 6], [-8, 6, -8, 10], [0, 6, 0, 11], [8, 6, 8, 9]] },
  energy: { label: 'Energy ball', colour: BLUE, lines: [[4, -11, -6, 1, 6, -1, -4, 11]] },
  explosive: { label: 'Explosive ball', colour: ORANGE, discs: [[-2, 3, 8]], lines: [[2, -3, 6, -9, 11, -8]] },
  heavy: { label: 'One-hit ball', colour: ORANGE, lines: [[-8, 10, 4, -3], [-2, -9, 10, 2], [1, -11, 12, -1]] },
  ball: { label: 'Extra ball', colour: VIOLET, discs: [[6, 0, 7]], lines: [[-14, 0, -5, 0], [-9.5, -4.5, -9.5, 4.5]] },
  floor: { label: 'Floor', colour: GREEN, lines: [[-13, 9, 13, 9], [-9, -9, 0, 4, 9, -9]] },
  gun: { label: 'Gun: hold fire', colour: ORANGE, lines: [[-10, 9, 10, 9], [0, 9, 0, 1], [0, -5, 0, -10]] },
  shooter: { label: 'Shooter', colour: ORANGE, lines: [[-7, 9, 0, 3, 7, 9], [-7, -2, 0, -8, 7, -2]] },
  slow: { label: 'Slow ball', colour: BLUE, lines: [[-1, -8, -9, 0, -1, 8], [9, -8, 1, 0, 9, 8]] },
  joker: { label: 'Joker', colour: VIOLET, lines: [[-10, 8, -11, -5, -5, 1, 0, -9, 5, 1, 11, -5, 10, 8, -10, 8]] },
  time: { label: 'More time', colour: BLUE, lines: [[-7, -10, 7, -10, -7, 10, 7, 10, -7, -10]] },
  magnet: { label: 'Magnet', colour: GREEN, lines: [MAGNET] },
  random: { label: 'Anything', colour: '#f2f5ff', text: '?' },
  narrow: { label: 'Narrower', colour: BAD_COLOUR, lines: [[-10, -6, -4, 0, -10, 6], [10, -6, 4, 0, 10, 6]] },
  frozen: { label: 'Frozen paddle', colour: BAD_COLOUR, lines: [[0, -10, 0, 10], [-9, -5, 9, 5], [-9, 5, 9, -5]] },
  fast: { label: 'Fast ball', colour: BAD_COLOUR, lines: [[-9, -8, -1, 0, -9, 8], [1, -8, 9, 0, 1, 8]] },
  dark: { label: 'Darkness', colour: BAD_COLOUR, lines: [[3, -10, -4, -7, -7, 0, -4, 7, 3, 10, 8, 6, 2, 4, 0, -2, 3, -10]] },
  chaos: { label: 'Chaos', colour: BAD_COLOUR, lines: [[-11, 7, -6, -8, -1, 8, 4, -8, 11, 5]] },
  ghost: { label: 'Ghost paddle', colour: BAD_COLOUR, discs: [[-3, -2, 1.6], [3, -2, 1.6]], lines: [[-8, 9, -8, -4, -4, -9, 4, -9, 8, -4, 8, 9, 4, 6, 0, 9, -4, 6, -8, 9]] },
  weak: { label: 'Weak ball', colour: BAD_COLOUR, text: '%' },
  jinx: { label: 'Bad magnet', colour: BAD_COLOUR, lines: [MAGNET] },
  reset: { label: 'All effects end', colour: BAD_COLOUR, lines: [[-7, -7, 7, 7], [-7, 7, 7, -7]] },
};
