import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { encodePacket, packTicks } from '../../../src/online/packets.js';
import { VERSION } from '../../../src/online/refusals.js';
import { enter, entry, serve, startMatch } from './server.js';
import { freePort } from '../../free-port.js';

const PACKET = encodePacket({ seat: 0, match: 1, from: 0, lead: 0 }, packTicks([[0, -100], []]));
const PATIENT = { timeout: 10_000 };
const isLinux = process.platform === 'linux';

async function expectRelayed([first, second]) {
  first.send(PACKET);
  await expect.poll(() => second.packets.at(-1), PATIENT).toEqual([...PACKET]);
}

async function statusOf(port: number, path: string, { body = undefined, ...options } = {}) {
  const [response] = await once(
    request({ host: '127.0.0.1', port, path, agent: false, ...options }).end(body),
    'response',
  );
  return response.resume().statusCode;
}

const post = (body, headers = {}) => ({
  method: 'POST',
  body: JSON.stringify(body),
  headers: { 'content-type': 'application/json', ...headers },
});

// Only Linux has 127.0.0.2, and Windows has no signals.
test.runIf(isLinux)(
  'it serves this machine only, has a health check, and stops cleanly in a match',
  async () => {
    const server = await serve();
    const pair = await startMatch(server.address);
    expect(pair[0].code).toMatch(/^[2-9A-HJ-NP-Z]{8}$/);
    expect(await (await fetch(`${server.address}/health`)).json()).toEqual({
      status: 'ok',
      version: VERSION,
    });
    await expect(once(connect(server.port, '127.0.0.2'), 'connect')).rejects.toThrow(
      'ECONNREFUSED',
    );
    const stoppedAt = Date.now();
    server.child.kill('SIGTERM');
    expect(await once(server.child, 'exit')).toEqual([0, null]);
    // Past five seconds it would have given up on being tidy.
    expect(Date.now() - stoppedAt).toBeLessThan(4500);
    await expect
      .poll(() => pair.map(({ closedWith }) => closedWith))
      .toEqual(['stopped', 'stopped']);
    expect(server.complained).toBe('');
  },
);

test('it hands out the arcade, and no other file, list or way into a room', async () => {
  const { port, address } = await serve();
  await enter(address);
  expect(await statusOf(port, '/')).toBe(200);
  for (const path of [
    '/../cli.js',
    '/%2e%2e/cli.js',
    '/../../package.json',
    '/assets/',
    '/matchmake/',
    '/matchmake/match',
    '/served/names',
  ])
    expect(await statusOf(port, path), path).toBe(404);
  for (const method of ['join', 'joinOrCreate', 'reconnect', 'query'])
    expect(await statusOf(port, `/matchmake/${method}/match`, post(entry()))).toBe(404);
  const create = (options) => statusOf(port, '/matchmake/create/match', options);
  expect(await create(post(entry({ padding: 'x'.repeat(3000) })))).toBe(413);
  expect(await create(post(entry(), { 'content-type': 'text/plain' }))).toBe(415);
});

test('a wrong code, a full server, another version and a bad game are each refused by name', async () => {
  const { address } = await serve(['--rooms', '1']);
  await expect(enter(address, undefined, { game: { name: '<b>' } })).rejects.toThrow('invalid');
  for (const seatCount of [0, 5, 1.5]) {
    const game = { ...entry().game, seatCount };
    await expect(enter(address, undefined, { game })).rejects.toThrow('invalid');
  }
  const first = await enter(address);
  await expect(enter(address, 'ABCD2345')).rejects.toThrow('no-room');
  await expect(enter(address)).rejects.toThrow('full-server');
  await expect(enter(address, first.code, { version: VERSION + 1 })).rejects.toThrow('version');
  await first.room.leave();
  await expect(enter(address, first.code)).rejects.toThrow('no-room');
  expect((await enter(address)).code).not.toBe(first.code);
});

test('a sender past a limit is refused, and another match goes on', async () => {
  const server = await serve();
  const pair = await startMatch(server.address);
  const abuses = [
    [1009, (member) => member.send(new Uint8Array(5000))],
    ['invalid', (member) => member.room.send('chat', 'hello')],
    [
      'invalid',
      (member) => member.room.connection.send(new Uint8Array([17, 0xdb, 255, 255, 255, 255])),
    ],
    [
      'too-fast',
      (member) =>
        Array.from({ length: 1100 }, () => member.say({ kind: 'ping', sentMs: 0, delayMs: 0 })),
    ],
  ];
  for (const [reason, abuse] of abuses) {
    const member = await enter(server.address, pair[0].code);
    abuse(member);
    await expect.poll(() => member.closedWith, PATIENT).toBe(reason);
  }
  for (let count = 0; count < 16; count++) await enter(server.address, pair[0].code);
  await expect(enter(server.address, pair[0].code)).rejects.toThrow('full-room');
  // The stalest give way, so the same address still gets in, and the match keeps its connections.
  const sockets = [];
  while (sockets.length < 650) {
    sockets.push(
      connect(server.port, '127.0.0.1')
        .on('error', () => undefined)
        .resume(),
    );
    await once(sockets.at(-1), 'connect');
  }
  await expect
    .poll(() => sockets.slice(0, 68).every(({ destroyed }) => destroyed), PATIENT)
    .toBe(true);
  expect(sockets.slice(70).some(({ destroyed }) => destroyed)).toBe(false);
  expect(await statusOf(server.port, '/health')).toBe(200);
  for (const socket of sockets) socket.destroy();
  await expectRelayed(pair);
  expect(server.complained).toBe('');
});

test.each([[[]], [['--proxy']]])(
  'guessing codes is slowed for each address, and a seated player still gets back in (%j)',
  async (words) => {
    const { port, address } = await serve(words);
    const from = (sender, claimed = 0) => ({ 'x-forwarded-for': `192.0.2.${claimed}, ${sender}` });
    const ask = (route, headers, more = {}) =>
      statusOf(port, `/matchmake/${route}`, post(entry(more), headers));
    const key = 'a seated player’s key';
    const { code, room } = await enter(address, undefined, { key }, from('192.0.2.1'));
    await room.leave(false);
    let guesses = 0;
    while (
      (await ask('joinById/ABCD2345', from('192.0.2.1', guesses % 200))) === 404 &&
      guesses < 700
    )
      guesses++;
    expect(guesses).toBe(599);
    // The header counts only behind a proxy.
    expect(await ask('joinById/ABCD2345', from('192.0.2.2'))).toBe(words.length > 0 ? 404 : 429);
    expect(await ask('create/match', from('192.0.2.1'))).toBe(429);
    // A right guess looks like a wrong one.
    expect(await ask(`joinById/${code}`, from('192.0.2.1'))).toBe(429);
    expect(await ask(`joinById/${code}`, from('192.0.2.1'), { formerKey: key })).toBe(200);
    const back = await enter(address, code, { key }, from('192.0.2.1'));
    await expect.poll(() => back.heard.room?.seat, PATIENT).toBe(0);
  },
);

test('a class of 60 behind one address plays match after match, however it leaves', async () => {
  const server = await serve();
  // Each browser keeps six connections open from fetching the page.
  const idle = [];
  while (idle.length < 360) {
    idle.push(connect(server.port, '127.0.0.1').resume());
    await once(idle.at(-1), 'connect');
    idle.at(-1).write('GET /health HTTP/1.1\r\nHost: a\r\n\r\n');
  }
  const codes = [];
  for (let lesson = 0; lesson < 6; lesson++) {
    const pairs = await Promise.all(Array.from({ length: 30 }, () => startMatch(server.address)));
    await Promise.all(pairs.map(expectRelayed));
    for (const member of pairs.flat()) member.say({ kind: 'finished', match: 1, choices: {} });
    await expect.poll(() => pairs.every(([{ heard }]) => heard.room.ending), PATIENT).toBe(true);
    // Closing the tab leaves a room open, where choosing Leave closes it.
    await Promise.all(pairs.flat().map(({ room }) => room.leave(lesson === 5)));
    codes.push(pairs[0][0].code);
  }
  await expect(enter(server.address, codes[0])).rejects.toThrow('closed');
  expect((await enter(server.address, codes[4])).code).toBe(codes[4]);
  for (const socket of idle) socket.destroy();
  expect(server.complained).toBe('');
});

test('one address cannot take every room, and a match that waits never gives way', async () => {
  const { address } = await serve(['--proxy']);
  const pair = await startMatch(address);
  for (const { room } of pair) await room.leave();
  await Promise.all(Array.from({ length: 99 }, () => enter(address)));
  await expect(enter(address)).rejects.toThrow('too-many-rooms');
  await enter(address, undefined, {}, { 'x-forwarded-for': '192.0.2.1' });
  const watcher = await enter(address, pair[0].code);
  await expect
    .poll(() => watcher.heard.room, PATIENT)
    .toMatchObject({ match: 1, seats: ['away', 'away'] });
});

test('a room waits for someone who has dropped out, whoever comes and leaves meanwhile', async () => {
  const { address } = await serve();
  const { code, room } = await enter(address);
  await room.leave(false);
  await (await enter(address, code)).room.leave();
  expect((await enter(address, code)).code).toBe(code);
});

test('what stops it gets one line, and no password', async () => {
  const { port } = await serve();
  const redis = ['--redis', `redis://:secret@127.0.0.1:${await freePort()}`];
  for (const [words, cause] of [
    [['--port', `${port}`], 'address already in use'],
    [redis, '--redis needs --public-address'],
    [[...redis, '--public-address', 'a.example'], 'cannot use Redis: connection refused'],
  ]) {
    const { status, stderr } = spawnSync(process.execPath, ['dist/cli.js', 'serve', ...words], {
      encoding: 'utf8',
      timeout: 20_000,
    });
    expect([status, stderr.trim().split('\n').length, stderr.includes('secret')]).toEqual([
      1,
      1,
      false,
    ]);
    expect(stderr).toContain(cause);
  }
});
