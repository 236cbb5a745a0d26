// A game for four, which no code outside it knows, through the relay and the online mode.
import { setTimeout as wait } from 'node:timers/promises';
import { Client } from 'colyseus.js';
import { expect, test } from 'vitest';
import { decodeRoomMessage, MESSAGE_TYPE, ROOM_NAME } from '../../../src/online/protocol.js';
import { VERSION } from '../../../src/online/refusals.js';
import { createRoomClient } from '../../../src/online/room-client.js';
import { seatingOf } from '../../../src/online/seating.js';
import { decodeReplay, encodeReplay } from '../../../src/session/replay/format.js';
import { findDifference } from '../../../src/session/replay/verifier.js';
import { serve } from '../../hosts/server/server.js';
import { openRoom, resultOf, ROUGH } from '../../online/link.js';
import { game, SEATS, setup } from '../../own-games/four-seats.js';
import { openPage } from './page.js';

const KEYS = [...'abcd'];

/** Of four players and a watcher. */
function expectSameEnd(views) {
  const replays = views.map(({ client }) => decodeReplay(encodeReplay(client.netplay.replay('a'))));
  const [{ result, tracks }] = replays;
  expect(result.outcome).not.toBe('unfinished');
  for (const replay of replays)
    expect([replay.result, findDifference(game, replay)]).toEqual([result, undefined]);
  // Every seat's two axes and two buttons were used, or equal hashes would show little.
  const used = tracks.filter(({ values }) => values.length > 0).map(({ name }) => name);
  for (const seat of SEATS.keys())
    expect(used).toEqual(
      expect.arrayContaining(['moveX', 'moveY', 'dash'].map((name) => name + seat)),
    );
  const { winner } = views[0].client.netplay.shown.status();
  expect(views.map(({ player }) => player.menu().title)).toEqual(
    [...SEATS, {}].map(({ name }) => (name === winner ? 'You win!' : `${winner} wins!`)),
  );
  return used;
}

test.each([1, 2, 3, 4])(
  'four players and a watcher end alike over a rough link, though one drops out (seed %i)',
  async (seed) => {
    const room = await openRoom(
      { game, setup: { ticks: 3 * setup.ticks } },
      { seed, hasMode: true },
    );
    const pages = room.start(
      ...KEYS.map((key, seat) => room.join(key, { frameMs: [7, 17, 33, 17][seat] })),
    );
    for (const { view } of pages) view.hasBot = true;
    room.run(5);
    const watcher = room.join('watcher');
    const seat = seed % 4;
    pages[seat].leave();
    room.run(5);
    expect(watcher.view.player.menu().lines).toEqual([
      `${SEATS[seat].name} is away, and has 30 seconds to come back.`,
    ]);
    // Some reconnect, and some reload.
    pages[seat] = seed % 2 === 0 ? pages[seat].comeBack() : room.join(KEYS[seat]);
    room.run(3, () => pages[seat].view);
    pages[seat].view.hasBot = true;
    room.finish(...pages, watcher);
    const used = expectSameEnd([...pages, watcher].map(({ view }) => view));
    expect(used.filter((name) => name.startsWith('kick'))).toHaveLength(4);
  },
);

test('four clocks that run up to 2% apart are kept in step, and nobody waits', async () => {
  const link = { ...ROUGH, stallEverySeconds: Infinity };
  const room = await openRoom({ game, setup: { ticks: 10_000 } }, { link });
  const pages = room.start(...KEYS.map((key, seat) => room.join(key, { rate: 1 + seat / 150 })));
  // A point would hold the picture still.
  for (const page of pages) page.play = () => ({});
  room.run(5);
  room.run(60, () => pages.some(({ client }) => client.netplay.isWaiting));
  const ticks = pages.map(({ client }) => client.netplay.shown.tick);
  expect(Math.min(...ticks)).toBeGreaterThan(64 * 120);
  expect(Math.max(...ticks) - Math.min(...ticks)).toBeLessThan(8);
});

test.each([1, 3])('a room of %i plays to the end, and later arrivals watch', async (count) => {
  const channels = () => game.channels().filter(({ seat }) => seat < count);
  const room = await openRoom({ game: { ...game, seats: undefined, channels }, setup });
  const pages = KEYS.map((key) => room.join(key));
  room.start(...pages.slice(0, count));
  room.finish(...pages);
  expect(pages.filter(({ client }) => client.room.seat !== undefined)).toHaveLength(count);
  for (const page of pages)
    expect(resultOf(page)).toEqual({ ...resultOf(pages[0]), ticks: setup.ticks });
});

test('they end alike through carom serve too', { timeout: 120_000 }, async () => {
  const server = await serve();
  const base = { game, setup: { ticks: 600 } };
  const seating = seatingOf(base);
  const pages = [...KEYS, 'e'].map((key) => ({ key: key.repeat(16) }));

  async function connect(page) {
    const [client, code] = [new Client(server.address), pages[0].room?.roomId];
    const entry = { version: VERSION, key: page.key };
    const roomGame = { name: 'own/game', seatCount: seating.seatCount, choices: {} };
    page.room = await (code
      ? client.joinById(code, entry)
      : client.create(ROOM_NAME, { ...entry, game: roomGame }));
    const send = (bytes) => page.room.sendBytes(MESSAGE_TYPE, bytes);
    page.room.onMessage(MESSAGE_TYPE, (bytes) => {
      page.view ??= openPage(
        base,
        seating,
        createRoomClient(seating, decodeRoomMessage(bytes), send),
      );
      page.view.hasBot = true;
      page.view.receive(bytes, performance.now());
    });
  }

  async function playUntil(isSo) {
    while (!pages.every(({ view }) => view && isSo(view))) {
      await wait(16);
      for (const { view } of pages) view?.frame(performance.now());
    }
  }

  for (const page of pages) await connect(page);
  await playUntil(() => true);
  for (const { view } of pages.slice(0, 4)) view.choose('Ready');
  await playUntil(({ client }) => client.netplay?.shown.tick > 120);
  const [, , third] = pages;
  await third.room.leave(false);
  third.view.drop();
  await playUntil(({ player }) => /Waiting|Reconnecting/.test(player.menu()?.title));
  await connect(third);
  await playUntil(({ player }) => player.screen.kind === 'over');
  expectSameEnd(pages.map(({ view }) => view));
  expect(server.complained).toBe('');
});
