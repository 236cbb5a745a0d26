// What the player has chosen for every game.
import * as v from 'valibot';
import { between } from '../contract/schemas.js';

const off = v.fallback(v.boolean(), false);

/** A bad or missing entry is the usual one, and spoils none of the rest. */
const schema = v.object({
  /** By default, as the device asks. */
  hasEffects: v.fallback(v.optional(v.boolean()), undefined),
  isStark: off,
  /** The assists. */
  speed: v.fallback(between(0.25, 1), 1),
  isWide: off,
  hasAimLine: off,
  isOneSwitch: off,
  hasSonar: off,
});

export type Preferences = v.InferOutput<typeof schema>;

export const PREFERENCES = { version: 1, schema };
export const USUAL_PREFERENCES: Preferences = v.parse(schema, {});

export function isAssisted({
  speed,
  isWide,
  hasAimLine,
  isOneSwitch,
  hasSonar,
}: Preferences): boolean {
  return speed < 1 || isWide || hasAimLine || isOneSwitch || hasSonar;
}
