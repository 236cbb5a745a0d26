import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { NewerError, parseSetup } from '../../../src/contract/schemas.js';
import { loadRules, RULE_SETS } from '../../catalogue.js';

function refusalOf(schema, setup) {
  try {
    parseSetup(schema, setup);
  } catch (error) {
    return error instanceof NewerError ? 'newer' : 'damaged';
  }
  return 'accepted';
}

/** Every object in a value. Of a list, the first item stands for all. */
function objectsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value)) return objectsIn(value[0]);
  return [value, ...Object.values(value).flatMap(objectsIn)];
}

describe.each(RULE_SETS)('%s/%s', async (name, rules) => {
  const { game, setup: whole } = await loadRules(name, rules);
  const setup = structuredClone(
    whole.levels ? { ...whole, levels: [whole.levels[0]], last: 0 } : whole,
  );
  const refusal = (changes = {}) => refusalOf(game.setupSchema, { ...setup, ...changes });

  test('a later revision is newer, whatever else it holds, and none means the first', () => {
    const revision = (setup.revision ?? 1) + 1;
    expect([refusal({ revision }), refusalOf(game.setupSchema, { revision })]).toEqual([
      'newer',
      'newer',
    ]);
    expect([1, undefined].map((known) => refusal({ revision: known }))).toEqual([
      'accepted',
      'accepted',
    ]);
    expect([0, 1.5, '2'].map((bad) => refusal({ revision: bad }))).toEqual([
      'damaged',
      'damaged',
      'damaged',
    ]);
  });

  test('an unknown field or kind is newer, at any depth', () => {
    const tables = [setup.rules?.bricks, setup.rules?.powerUps, setup.rules?.tokens];
    for (const object of objectsIn(setup).filter((each) => !tables.includes(each))) {
      object.gravity = 9;
      expect(refusal(), JSON.stringify(object)).toBe('newer');
      delete object.gravity;
      const { kind } = object;
      if (kind === undefined) continue;
      object.kind = 'portal';
      expect(refusal(), kind).toBe('newer');
      object.kind = kind;
    }
  });
});

test('an unknown choice is newer, and a missing or misshapen field is damage', async () => {
  const { game, setup } = await loadRules('tennis', 'pronguino');
  const refusal = (changes) =>
    refusalOf(game.setupSchema, { ...setup, rules: { ...setup.rules, ...changes } });
  expect(refusal({ theme: 'clay' })).toBe('newer');
  for (const changes of [
    { theme: 3 },
    { bat: undefined },
    { bat: 'long' },
    { serve: 'fast' },
    { serve: {} },
  ])
    expect(refusal(changes), JSON.stringify(changes)).toBe('damaged');
});

test("a game of your own is judged by its schema alone, and never called Carom's", () => {
  const own = v.object({ mode: v.picklist(['a']), revision: v.number() });
  expect(parseSetup(own, { mode: 'a', revision: 7, extra: 1 })).toEqual({ mode: 'a', revision: 7 });
  expect(refusalOf(own, { mode: 'b', revision: 7 })).toBe('damaged');
});
