import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** A seeded generator as plain data, so that it can live in a game's state. */
export interface Random {
  words: readonly number[];
}

export function createRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start out alike; a jump parts them.
  generator.jump();
  return { words: generator.getState() };
}

/** From `low` up to, but not including, `high`. */
export function randomBetween(random: Random, low: number, high: number): number {
  return low + (high - low) * draw(random, uniformFloat64);
}

/** From `low` to `high`, both included. */
export function randomInteger(random: Random, low: number, high: number): number {
  return draw(random, (generator) => uniformInt(generator, low, high));
}

/** From −1 to 1, with small errors likelier than large ones: the sum of two draws. */
export function randomError(random: Random): number {
  return randomBetween(random, -0.5, 0.5) + randomBetween(random, -0.5, 0.5);
}

export function randomSign(random: Random): number {
  return 2 * randomInteger(random, 0, 1) - 1;
}

export function randomChoice<Item>(random: Random, items: readonly Item[]): Item {
  const item = items[randomInteger(random, 0, Math.max(0, items.length - 1))];
  if (item === undefined) throw new RangeError('there is nothing to choose from');
  return item;
}

function draw(random: Random, distribution: (generator: RandomGenerator) => number): number {
  const generator = xoroshiro128plusFromState(random.words);
  const value = distribution(generator);
  random.words = generator.getState();
  return value;
}
