// Smooths a knob's readings: small changes are averaged, and large ones pass at once.
import { clamp } from '../contract/vectors.js';

const FULL_READING = 1023;
/** A change this large, in the converter's counts, cannot be noise. */
const SURE_CHANGE = 40;
const LEAST_WEIGHT = 0.03;
/** After a turn, the averaging comes back over a few readings, so the paddle does not creep. */
const CALMING = 0.8;
/** Like loose gears: the average must move this far before it drags the result along. */
const SLACK = 3.5;
/** Cheap knobs stop short of their ends, and noise must not flutter there either. */
const DEAD_ENDS = 12;

/** Gives a function from each reading to the knob's place, from 0 to 1. */
export function createSmoother(): (reading: number) => number {
  let average: number | undefined;
  let weight = 1;
  let held: number | undefined;
  return (reading) => {
    average ??= reading;
    const change = reading - average;
    weight = clamp(Math.max((change / SURE_CHANGE) ** 2, weight * CALMING), LEAST_WEIGHT, 1);
    average += change * weight;
    held = clamp(held ?? average, average - SLACK, average + SLACK);
    return clamp((held - DEAD_ENDS) / (FULL_READING - 2 * DEAD_ENDS), 0, 1);
  };
}
