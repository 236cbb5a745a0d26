import { expect, test } from 'vitest';
import {
  ERASER,
  lineBetween,
  paint,
  regionAt,
  review,
  withMirrorImages,
} from '../../../src/games/bricks/editing.js';
import { campaign } from '../../../src/games/bricks/rule-sets/campaign.js';
import { coOp } from '../../../src/games/bricks/rule-sets/co-op.js';
import { lbreakout } from '../../../src/games/bricks/rule-sets/lbreakout.js';
import { setupOf } from './table.js';

const levelOf = (grid: string, rules = lbreakout) => setupOf(grid, rules).levels[0];
const CORNER = { column: 0, row: 0 };

test('a brick keeps its bonus when it is repainted, and the eraser takes both', () => {
  const level = levelOf('R+life');
  expect(paint(level, [CORNER], { brick: 'blue' })).toEqual(levelOf('B+life'));
  expect(paint(level, [CORNER], { drop: undefined })).toEqual(levelOf('R'));
  expect(paint(level, [CORNER], ERASER).cells).toEqual([]);
  expect(paint(level, [CORNER], { brick: 'red' })).toBe(level);
});

test('a fill stops at other bricks, and does not cross a diagonal', () => {
  const level = levelOf('. . R\n. R .\nR . .');
  expect(paint(level, regionAt(level, lbreakout, CORNER), { brick: 'green' })).toEqual(
    levelOf('G G R\nG R\nR'),
  );
  expect(regionAt(level, lbreakout, { column: 9, row: 9 })).toHaveLength(14 * 18 - 6);
});

test('a quick stroke leaves no gap, and the mirror repeats it', () => {
  const level = levelOf('.');
  const places = withMirrorImages(level, lineBetween(CORNER, { column: 2, row: 0 }));
  expect(paint(level, places, { brick: 'red' })).toEqual(levelOf('R R R . . . . . . . . R R R'));
});

const LID = 'W '.repeat(14);
test.each([
  ['behind a brick that breaks', 'R W\n3 W', lbreakout, 0],
  ['in a corner of walls, open only on the diagonal', 'R W\nW R', lbreakout, 1],
  ['there, with dynamite on that diagonal', 'R W\nW X', lbreakout, 0],
  ['there, with an explosive ball to be won', 'R W\nW R+explosive', lbreakout, 0],
  ['behind armour', 'R A\nA A R', lbreakout, 1],
  ['behind armour, with an energy ball to be won', 'R A\nA A R+energy', lbreakout, 0],
  ['behind armour with its own energy ball', 'R+energy A\nA A R', lbreakout, 1],
  ['behind bedrock, with an energy ball to be won', 'R W\nW W R+energy', lbreakout, 1],
  ['behind armour, with an energy ball that a seed uncovers', 'R A\nA A Z .+energy', lbreakout, 0],
  ['open to the room above the grid', 'R W\nW W', campaign, 0],
  ['above a whole wall', `R R\n${LID}`, campaign, 2],
  ['above a whole wall, with a paddle up there', `R R\n${LID}`, coOp, 0],
])('a brick %s', (_, grid, rules, count) => {
  expect(review(levelOf(grid, rules), rules).unreachable).toHaveLength(count);
});
