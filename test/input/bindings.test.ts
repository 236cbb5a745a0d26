import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ANY_LAYOUT, bind, bindingsFor, layoutOf, rebind } from '../../src/input/bindings.js';
import { slotsOf } from '../../src/input/key-slots.js';
import { channelsForPeople } from '../../src/player/sources/match.js';
import { openGameSaves } from '../../src/saves/game-saves.js';
import { configure, requireValues } from '../../src/session/configure.js';
import { loadRules, RULE_SETS } from '../catalogue.js';
import { storeOf } from '../player/seat.js';

const channelsOf = async (game: string, rules: string) => {
  const playable = await loadRules(game, rules);
  return playable.game.channels(playable.setup);
};

test('taking the other player’s only key gives them yours', async () => {
  const channels = await channelsOf('tennis', 'pronguino');
  const slots = slotsOf(channels);
  const bindings = bind(
    slots,
    {},
    slots.find(({ label }) => label === 'Right bat: up'),
    'KeyA',
  );
  expect(
    rebind(channels, { [layoutOf(slots)]: bindings }).filter(({ kind }) => kind === 'axis'),
  ).toMatchObject([
    { less: ['ArrowUp'], more: ['KeyZ'] },
    { less: ['KeyA'], more: ['ArrowDown', 'PageDown'] },
  ]);
});

test.each(RULE_SETS)(
  'however the keys of %s/%s are changed, each control keeps one',
  async (game, rules) => {
    const channels = await channelsOf(game, rules);
    const slots = slotsOf(channels);
    const codes = [...slots.flatMap(({ usual }) => usual).filter((key) => key !== 'Enter'), 'KeyJ'];
    expect(new Set(slots.map(({ label }) => label)).size).toBe(slots.length);
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.constantFrom(...slots), fc.constantFrom(...codes))),
        (choices) => {
          const bindings = choices.reduce((all, [slot, code]) => bind(slots, all, slot, code), {});
          expect(bindingsFor(slots, { [layoutOf(slots)]: bindings })).toEqual(bindings);
          const lists = rebind(channels, { [layoutOf(slots)]: bindings }).flatMap((channel) => [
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

async function pronguino(left: string) {
  const base = await loadRules('tennis', 'pronguino');
  const channels = channelsForPeople(configure(base, requireValues(base, { left })));
  const slots = slotsOf(channels);
  const axesWith = (choices) =>
    rebind(channels, choices).flatMap(({ kind, less, more }) =>
      kind === 'axis' ? [[less, more]] : [],
    );
  const choose = (up: string, down: string) =>
    bind(slots, bind(slots, {}, slots[0], up), slots[1], down);
  return { layout: layoutOf(slots), axesWith, choose };
}

test('the same keys can be chosen for one player and for two, and both are kept', async () => {
  const [one, two] = [await pronguino('easy'), await pronguino('person')];
  const store = storeOf();
  for (const { layout, choose } of [two, one])
    await openGameSaves(store, 'game', () => {}).saveKeys(layout, choose('KeyW', 'KeyS'));
  const saves = openGameSaves(store, 'game', () => {});
  await saves.refresh();
  for (const { axesWith } of [one, two])
    expect(axesWith(saves.keys)[0]).toEqual([['KeyW'], ['KeyS']]);
});

test('keys that were chosen for one player leave two players theirs', async () => {
  const [one, two] = [await pronguino('easy'), await pronguino('person')];
  for (const layout of [one.layout, ANY_LAYOUT]) {
    const choices = { [layout]: one.choose('KeyA', 'KeyZ') };
    expect(one.axesWith(choices)).toEqual([[['KeyA'], ['KeyZ']]]);
    expect(two.axesWith(choices)).toEqual(two.axesWith({}));
  }
});
