// What the player has chosen for every game.
import * as v from 'valibot';
import { between } from '../contract/schemas.js';
import type { RecordFormat } from './record.js';

const off = v.fallback(v.boolean(), false);

/** A bad or missing entry is the usual one, and spoils none of the rest. */
const schema = v.object({
  /** By default, as the device asks. */
  hasEffects: v.fallback(v.optional(v.boolean()), undefined),
  /** High contrast. */
  isStark: off,
  /** Whether a serve by mouse keeps the pointer in the game until the next pause. */
  capturesMouse: v.fallback(v.boolean(), true),
  /** The assists. */
  speed: v.fallback(between(0.25, 1), 1),
  isWide: off,
  hasAimLine: off,
  isOneSwitch: off,
  hasSonar: off,
});

export type Preferences = v.InferOutput<typeof schema>;

export const USUAL_PREFERENCES: Preferences = v.parse(schema, {});

export const PREFERENCES: RecordFormat<Preferences> = {
  version: 1,
  schema,
  merge: (here, there) => ({ ...here, ...unusual(there), ...unusual(here) }),
};

function unusual(preferences: Preferences): Partial<Preferences> {
  const usual: Record<string, unknown> = USUAL_PREFERENCES;
  return Object.fromEntries(
    Object.entries(preferences).filter(([name, value]) => value !== usual[name]),
  );
}
