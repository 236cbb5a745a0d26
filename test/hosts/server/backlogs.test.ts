import { expect, test } from 'vitest';
import { limitBacklogs } from '../../../src/hosts/server/rooms/backlogs.js';

function dropped(megabytes: number[]) {
  const afterSend = limitBacklogs();
  const places = [];
  megabytes.forEach((size, at) =>
    afterSend({ bufferedAmount: size * 2 ** 20, terminate: () => places.push(at) }),
  );
  return places;
}

test('a page that is over 20 MB behind is dropped, and it alone', () => {
  expect(dropped([0, 9, 21, 9])).toEqual([2]);
});

test('past 200 MB in all, those longest behind are dropped, and never one that keeps up', () => {
  expect(dropped([0, ...Array(22).fill(10)])).toEqual([1, 2]);
});
