import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rebind } from '../../src/controls/bindings.js';
import { bind, slotsOf } from '../../src/controls/key-slots.js';
import { keysOf } from '../../src/controls/readers.js';
import { loadRules, RULE_SETS } from '../catalogue.js';

const channelsOf = async (game: string, rules: string) => {
  const playable = await loadRules(game, rules);
  return playable.game.channels(playable.setup);
};

test('fault 16: taking the other player’s only key gives them yours', async () => {
  const channels = await channelsOf('tennis', 'pronguino');
  const slots = slotsOf(channels);
  const bindings = bind(
    slots,
    {},
    slots.find(({ label }) => label === 'Right bat: up'),
    'KeyA',
  );
  expect(rebind(channels, bindings).filter(({ kind }) => kind === 'axis')).toMatchObject([
    { less: ['ArrowUp'], more: ['KeyZ'] },
    { less: ['KeyA'], more: ['ArrowDown', 'PageDown'] },
  ]);
});

test.each(RULE_SETS)(
  'however the keys of %s/%s are changed, each control keeps one',
  async (game, rules) => {
    const channels = await channelsOf(game, rules);
    const slots = slotsOf(channels);
    const codes = [...channels.flatMap(keysOf).filter((key) => key !== 'Enter'), 'KeyJ'];
    expect(new Set(slots.map(({ label }) => label)).size).toBe(slots.length);
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.constantFrom(...slots), fc.constantFrom(...codes))),
        (choices) => {
          const bindings = choices.reduce((all, [slot, code]) => bind(slots, all, slot, code), {});
          const lists = rebind(channels, bindings).flatMap((channel) => [
            channel.less,
            channel.more,
            channel.keys,
          ]);
          const before = channels.flatMap((channel) => [channel.less, channel.more, channel.keys]);
          expect(lists.filter((keys, at) => before[at]?.length > 0 && keys.length === 0)).toEqual(
            [],
          );
        },
      ),
    );
  },
);
