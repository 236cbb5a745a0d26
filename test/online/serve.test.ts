import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { encodePacket, packTicks } from '../../src/online/packets.js';
import { VERSION } from '../../src/online/refusals.js';
import { enter, entry, freePort, serve, startMatch } from './server.js';

const PACKET = encodePacket({ seat: 0, round: 1, from: 0, lead: 0 }, packTicks([[0, -100], []]));
const PATIENT = { timeout: 10_000 };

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

test('it serves this machine only, has a health check, and stops cleanly in a match', async () => {
  const server = await serve();
  const pair = await startMatch(server.address);
  expect(pair[0].code).toMatch(/^[2-9A-HJ-NP-Z]{8}$/);
  expect(await (await fetch(`${server.address}/health`)).json()).toEqual({
    status: 'ok',
    version: VERSION,
  });
  await expect(once(connect(server.port, '127.0.0.2'), 'connect')).rejects.toThrow('ECONNREFUSED');
  const stoppedAt = Date.now();
  server.child.kill('SIGTERM');
  expect(await once(server.child, 'exit')).toEqual([0, null]);
  // Past five seconds it would have given up on being tidy.
  expect(Date.now() - stoppedAt).toBeLessThan(4500);
  await expect.poll(() => pair.map(({ closedWith }) => closedWith)).toEqual(['stopped', 'stopped']);
  expect(server.complained).toBe('');
});

test('it hands out the arcade, and no other file, list or way into a room', async () => {
  const { port, address } = await serve();
  await enter(address);
  expect(await statusOf(port, '/')).toBe(200);
  for (const path of [
    '/../cli.js',
    '/%2e%2e/cli.js',
    '/../../package.json',
    '/assets/',
    '/%',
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

test('a wrong code, a full server, another version and a bad table are each refused by name', async () => {
  const { address } = await serve(['--rooms', '1']);
  await expect(enter(address, undefined, { table: { name: '<b>' } })).rejects.toThrow('invalid');
  const first = await enter(address);
  await expect(enter(address, 'ABCD2345')).rejects.toMatchObject({ code: 4212 });
  await expect(enter(address)).rejects.toThrow('full-server');
  await expect(enter(address, first.code, { version: VERSION + 1 })).rejects.toThrow('version');
  await first.room.leave();
  await expect(enter(address, first.code)).rejects.toMatchObject({ code: 4212 });
  expect((await enter(address)).code).not.toBe(first.code);
});

test('a sender past a limit is refused, and another match goes on', async () => {
  const server = await serve();
  const pair = await startMatch(server.address);
  const abuses = [
    [1009, (guest) => guest.send(new Uint8Array(5000))],
    ['invalid', (guest) => guest.room.send('chat', 'hello')],
    [
      'invalid',
      (guest) => guest.room.connection.send(new Uint8Array([17, 0xdb, 255, 255, 255, 255])),
    ],
    [
      'too-fast',
      (guest) =>
        Array.from({ length: 1100 }, () => guest.say({ kind: 'ping', sentMs: 0, delayMs: 0 })),
    ],
  ];
  for (const [reason, abuse] of abuses) {
    const guest = await enter(server.address, pair[0].code);
    abuse(guest);
    await expect.poll(() => guest.closedWith, PATIENT).toBe(reason);
  }
  for (let count = 0; count < 16; count++) await enter(server.address, pair[0].code);
  await expect(enter(server.address, pair[0].code)).rejects.toThrow('full-room');
  const sockets = Array.from({ length: 200 }, () =>
    connect(server.port, '127.0.0.1').on('error', () => undefined),
  );
  await expect
    .poll(() => sockets.filter(({ destroyed }) => destroyed).length, PATIENT)
    .toBeGreaterThanOrEqual(18);
  expect(await statusOf(server.port, '/health', { localAddress: '127.0.0.2' })).toBe(200);
  for (const socket of sockets) socket.destroy();
  await expectRelayed(pair);
  expect(server.complained).toBe('');
});

test.each([[[]], [['--proxy']]])(
  'guessing codes and making rooms are slowed for each address (%j)',
  async (words) => {
    const { port } = await serve(words);
    const ask = async (door, count, from) => {
      const statuses = [];
      while (statuses.length < count)
        statuses.push(
          await statusOf(
            port,
            `/matchmake/${door}`,
            post(entry(), { 'x-forwarded-for': `192.0.2.${statuses.length}, ${from}` }),
          ),
        );
      return statuses.indexOf(429);
    };
    expect(await ask('create/match', 31, '192.0.2.1')).toBe(30);
    expect(await ask('joinById/ABCD2345', 90, '192.0.2.1')).toBe(89);
    // The header counts only behind a proxy.
    expect(await ask('joinById/ABCD2345', 1, '192.0.2.2')).toBe(words.length > 0 ? -1 : 0);
  },
);

test('two processes share their rooms through Redis', async () => {
  const redisPort = await freePort();
  const redis = spawn('redis-server', [
    '--port',
    `${redisPort}`,
    '--bind',
    '127.0.0.1',
    '--save',
    '',
  ]);
  onTestFinished(() => void redis.kill('SIGKILL'));
  let log = '';
  redis.stdout.on('data', (text) => (log += text));
  await expect.poll(() => log, PATIENT).toContain('Ready to accept');
  const servers = [];
  while (servers.length < 2) {
    const port = await freePort();
    servers.push(
      await serve(
        ['--redis', `redis://127.0.0.1:${redisPort}`, '--public-address', `127.0.0.1:${port}`],
        port,
      ),
    );
  }
  // Whichever process has the room, one of the two asks the other for it.
  await expectRelayed(await startMatch(servers[0].address, servers[1].address));
  servers[1].child.kill('SIGINT');
  expect(await once(servers[1].child, 'exit')).toEqual([0, null]);
  await expectRelayed(await startMatch(servers[0].address));
  redis.kill('SIGKILL');
  await expect.poll(() => statusOf(servers[0].port, '/health'), PATIENT).toBe(503);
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
