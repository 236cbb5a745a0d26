import { expect, test } from 'vitest';
import { select, walk } from '../../src/menus/menu.js';
import { configureGame, chooseValues } from '../../src/player/configured-game.js';
import { optionsOf } from '../../src/session/configure.js';
import { loadBase, RULE_SETS } from '../catalogue.js';
import { seatPlayer } from './seat.js';

const duel = await loadBase('tennis', 'ping-duel');

test.each(RULE_SETS)(
  'every value of every option of %s/%s gives a game that starts',
  async (name, rules) => {
    const base = await loadBase(name, rules);
    for (const asked of [
      {},
      ...optionsOf(base).flatMap((option) =>
        option.values.map((value) => ({ [option.name]: value })),
      ),
    ]) {
      const { values, notices } = chooseValues(base, {}, asked);
      const { game, setup } = configureGame(base, values).playable;
      const refusals = notices.filter((notice) => !notice.includes('has no effect while'));
      expect([refusals, game.status(game.start(setup, 1)).phase]).toEqual([[], 'serving']);
    }
  },
);

test('the address wins over what was saved, in any letter case', () => {
  const { values, notices } = chooseValues(
    duel,
    { balls: 7, skin: 'grass' },
    { Balls: '9', left: 'HARD' },
  );
  expect([values, notices]).toMatchObject([{ balls: 9, skin: 'grass', left: 'hard' }, []]);
});

test.each([['0'], ['22'], ['2.5'], ['-1'], ['1e1'], [''], ['NaN'], [null], [{}]])(
  'a bad value (%j) is named with its range, and the next best is used',
  (balls) => {
    const fromAddress = chooseValues(duel, { balls: 7 }, { balls });
    const fromStorage = chooseValues(duel, { balls, skin: 'grass' }, {});
    expect([fromAddress.values, fromStorage.values]).toMatchObject([
      { balls: 7 },
      { balls: 5, skin: 'grass' },
    ]);
    for (const { notices } of [fromAddress, fromStorage]) {
      expect(notices).toEqual([
        expect.stringContaining('balls must be a whole number from 1 to 21'),
      ]);
    }
  },
);

test('previous, next and select alone reach and change every option', () => {
  const { player, labels } = seatPlayer(duel);
  const walkTo = (label: string) => {
    let cursor = 0;
    for (let press = 0; press < 20 && labels()[cursor] !== label; press++)
      cursor = walk(player.menu(), cursor, 'next');
    return player.menu().items[cursor];
  };
  select(walkTo('Options'));
  for (const label of labels().slice(0, -1).toReversed()) {
    const before = walkTo(label).value;
    select(walkTo(label));
    expect(walkTo(label).value).not.toBe(before);
  }
  select(walkTo('Done'));
  expect(player.screen.kind).toBe('start');
});

test('a choice goes round in both directions, and is saved', () => {
  const { item, choose, store } = seatPlayer(duel, {}, { balls: 1 });
  choose('Options');
  item('Balls').change(-1);
  expect([item('Balls').value, store.data['options/game'].value]).toEqual(['21', { balls: 21 }]);
  item('Balls').change(1);
  expect(item('Balls').value).toBe('1');
});

test('a look can be changed in mid-game, and a rule ends the game', () => {
  const { player, item, choose, launch } = seatPlayer(duel);
  launch();
  player.send({ kind: 'open', overlay: { kind: 'options' } });
  item('Court').change(1);
  choose('Done');
  expect([player.screen.kind, player.presenter.status().phase]).toEqual(['paused', 'playing']);
  choose('Options');
  item('Balls').change(1);
  choose('Done');
  expect(player.screen.kind).toBe('start');
});

test('a live option changed in the pause menu reaches the game when it goes on', async () => {
  const { player, item, choose, launch, wait } = seatPlayer(await loadBase('bounce', 'box'));
  launch();
  player.send({ kind: 'open', overlay: { kind: 'options' } });
  item('Balls').change(1);
  choose('Done');
  choose('Resume');
  wait(100);
  expect(player.presenter.status()).toMatchObject({ phase: 'playing', settings: { balls: 2 } });
});

test('results under easier or harder options are kept apart, and a look makes no difference', async () => {
  const solo = await loadBase('tennis', 'ping-solo');
  const ranking = (asked) => configureGame(solo, chooseValues(solo, {}, asked).values).ranking;
  expect([{}, { skin: 'grass' }, { shrink: 'on', balls: 9 }].map(ranking)).toEqual([
    'usual',
    'usual',
    'balls=9&shrink=on',
  ]);
});

test('the computer plays its seat with no help, and Play again starts the next match at once', () => {
  const { player, choose, launch, wait } = seatPlayer(duel, {}, { left: 'hard' });
  launch();
  wait(120_000, 100);
  expect(player.menu().title).toBe('The computer wins');
  choose('Play again');
  expect([player.screen.kind, player.presenter.status().scores]).toEqual(['playing', [0, 0]]);
});

test('a live option that keys have changed is kept too', async () => {
  const { player, store, launch, wait } = seatPlayer(await loadBase('bounce', 'box'));
  launch();
  player.mode.controls.key('ArrowUp', true, 0);
  wait(100);
  player.send({ kind: 'pause' });
  expect([player.mode.game.values.height, store.data['options/game'].value]).toEqual([
    322,
    { height: 322 },
  ]);
});

test('an option that another overrides gets a notice', async () => {
  expect(chooseValues(await loadBase('tennis', 'pronguino'), {}, { balls: 1 }).notices).toEqual([
    'The option balls has no effect while first-to is 10.',
  ]);
});
