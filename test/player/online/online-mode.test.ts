// What a page shows as things happen in its room.
import { expect, test } from 'vitest';
import { CLEAN, openRoom, resultOf } from '../../online/link.js';
import * as fourSeats from '../../own-games/four-seats.js';

const SHORT = { game: fourSeats.game, setup: { ticks: 600 } };

async function match(game = 'tennis/ping-duel') {
  const room = await openRoom(game, { link: CLEAN, hasMode: true });
  const keys = [...'abcd'].slice(0, room.seating.seatCount);
  const pages = room.start(...keys.map((key) => room.join(key)));
  room.run(1);
  return { room, pages };
}

const screenOf = ({ view }) => view.player.screen.kind;
const menuOf = ({ view }) => view.player.menu();

test('a match starts with no count, and goes on with one for all after a drop', async () => {
  const { room, pages } = await match();
  const [a, b] = pages;
  expect(pages.map(({ view }) => view.counts)).toEqual([[], []]);
  b.leave();
  room.run(5.5);
  expect(menuOf(a)).toMatchObject({ title: 'Waiting…', headline: '25' });
  const back = b.comeBack();
  expect(menuOf(back).title).toBe('Reconnecting…');
  const before = resultOf(a).ticks;
  room.run(1);
  expect(resultOf(a).ticks - before).toBeLessThan(30);
  room.run(2);
  expect([a.view.counts, back.view.counts]).toEqual(Array(2).fill([3, 2, 1]));
  expect(resultOf(a).ticks - before).toBeGreaterThan(180);
});

test.each([
  [0.8, []],
  [4, [3, 2, 1]],
])('a stall of %d seconds gives each player the count %j', async (seconds, counts) => {
  const { room, pages } = await match();
  const [a, b] = pages;
  b.isStalled = true;
  room.run(seconds);
  expect(a.view.player.mode.note).toBe('waiting…');
  b.isStalled = false;
  const before = resultOf(a).ticks;
  room.run(8);
  expect([a.view.counts, b.view.counts]).toEqual([counts, counts]);
  expect(resultOf(a).ticks - before).toBeGreaterThan(6 * 120);
});

test.each(['options', 'settings'])(
  'the %s give way to the news of a drop, and to the count after it',
  async (kind) => {
    const { room, pages } = await match();
    const [a, b] = pages;
    a.view.player.send({ kind: 'open', overlay: { kind } });
    const before = resultOf(b).ticks;
    room.run(1);
    expect([screenOf(a), resultOf(b).ticks - before > 100]).toEqual([kind, true]);
    b.leave();
    room.run(1);
    expect(menuOf(a).title).toBe('Waiting…');
    b.comeBack();
    room.run(2);
    expect([screenOf(a), a.view.counts]).toEqual(['playing', [3, 2, 1]]);
  },
);

test('each player who is away is waited for from when they went', async () => {
  const { room, pages } = await match(SHORT);
  const [a, b, c] = pages;
  b.leave();
  room.run(20);
  c.leave();
  room.run(2.5);
  expect(menuOf(a)).toMatchObject({
    headline: '8',
    lines: [expect.stringContaining('Blue is away'), expect.stringContaining('Green is away')],
  });
  b.comeBack();
  room.run(1);
  expect(menuOf(a).headline).toBe('27');
});

test('a reload at the result leaves no count over for the rematch', async () => {
  const { room, pages } = await match(SHORT);
  room.finish(...pages);
  room.run(1);
  pages.pop().leave();
  const reloaded = room.join('d');
  room.run(1);
  expect(screenOf(reloaded)).toBe('over');
  room.start(...pages, reloaded);
  room.run(2);
  expect([screenOf(reloaded), reloaded.view.counts]).toEqual(['playing', []]);
});

test('a new match closes a player’s replay, and waits behind a watcher’s', async () => {
  const { room, pages } = await match(SHORT);
  const [a] = pages;
  const watcher = room.join('e');
  room.finish(...pages, watcher);
  room.run(1);
  expect(menuOf(watcher).items.map(({ label }) => label)).not.toContain('Rematch');
  watcher.view.choose('Watch replay');
  for (const { view } of pages) view.choose('Rematch');
  // Too late to take the Ready back.
  room.run(0.01);
  a.view.choose('Watch replay');
  room.run(2);
  expect([a, watcher].map(screenOf)).toEqual(['playing', 'replay']);
  watcher.view.player.send({ kind: 'back' });
  room.run(0.5);
  expect([screenOf(watcher), watcher.view.player.mode.note]).toEqual(['playing', 'watching']);
  expect(resultOf(a).ticks - resultOf(watcher).ticks).toBeLessThan(30);
});

test('a watcher has no controls, until a seat falls free', async () => {
  const { room, pages } = await match();
  const watcher = room.join('c');
  room.run(1);
  expect([screenOf(watcher), watcher.view.player.mode.controls.channels]).toEqual(['playing', []]);
  pages[1].leave();
  room.run(31);
  expect(menuOf(watcher).title).toBe('Called off');
  watcher.view.choose('Rematch');
  room.start(pages[0]);
  room.run(1);
  const { channels } = watcher.view.player.mode.controls;
  expect([screenOf(watcher), ...new Set(channels.map(({ seat }) => seat))]).toEqual(['playing', 1]);
});

test('what stands behind the lobby counts as online too, so the page offers no inspector', async () => {
  const room = await openRoom('tennis/ping-duel', { link: CLEAN, hasMode: true });
  const page = room.join('a');
  room.run(1);
  expect([screenOf(page), page.view.player.mode.source.kind]).toEqual(['start', 'online']);
});

test('a match has the presenter’s sounds and effects, and so has its replay', async () => {
  const { room, pages } = await match();
  const { player, sounds } = pages[0].view;
  const seen = new Set();
  function watchFor(seconds: number) {
    for (let step = 0; step < 10 * seconds && player.isRunning; step++) {
      room.run(0.1);
      if (player.presenter.isBusy) seen.add(player.presenter.source.kind);
    }
    return sounds.splice(0);
  }
  const live = watchFor(120);
  pages[0].view.choose('Watch replay');
  expect(live.length).toBeGreaterThan(5);
  expect(watchFor(120)).toEqual(live);
  expect([...seen]).toEqual(['online', 'replay']);
});
