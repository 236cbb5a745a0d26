import { expect, test } from 'vitest';
import { seatsOf } from '../../src/contract/seats.js';

const naming = (...seats) => ({ channels: () => seats.map((seat) => ({ seat })) });
const namesOf = (game) => seatsOf({ game, setup: {} }).map(({ name }) => name);

test('a game has the seats that it declares, or else those that its channels name', () => {
  expect(namesOf({ ...naming(0), seats: () => [{ name: 'A' }, { name: 'B' }] })).toEqual([
    'A',
    'B',
  ]);
  expect(namesOf(naming(2, 0, 0))).toEqual(['Player 1', 'Player 2', 'Player 3']);
  expect(namesOf(naming())).toEqual(['Player 1']);
});

test('a game with no seats, or more than four, is refused', () => {
  expect(() => namesOf(naming(4))).toThrow('a game has 1 to 4 seats, and this one has 5');
  for (const count of [0, 5])
    expect(() => namesOf({ seats: () => Array(count).fill({ name: 'A' }) })).toThrow(
      `has ${count}`,
    );
});
