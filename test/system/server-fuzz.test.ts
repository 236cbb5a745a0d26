// Odd requests against the real commands.
import { readdirSync, readlinkSync, statSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { entry, serve, startMatch } from '../hosts/server/server.js';
import { send } from '../hosts/server/sockets.js';

const sizeOf = (path) => statSync(`dist/page${path}`).size;
/** The largest script, which takes longest to send. */
const [ASSET] = readdirSync('dist/page/assets')
  .filter((name) => name.endsWith('.js'))
  .map((name) => `/assets/${name}`)
  .sort((one, other) => sizeOf(other) - sizeOf(one));
const COMMANDS = { play: ['--no-open', '--levels', 'levels/pibreaker.txt'], serve: [] };
const UPGRADE = [
  'Connection: Upgrade',
  'Upgrade: websocket',
  'Sec-WebSocket-Version: 13',
  `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`,
];

const oneOf = fc.constantFrom;
const noise = fc
  .uint8Array({ maxLength: 30 })
  .map((bytes) => Buffer.from(bytes).toString('latin1'));
const number = oneOf('', '0', '1', '100', '500', '-1', '1e3', '99999999999999999999', 'NaN');
const piece = oneOf(
  ...['/', '//', '..', '../', '%', '%00', '%2e%2e%2f', '%c0%af', '%ff', '\\', '?', '#', '@', ':'],
  ...[
    '[',
    '*',
    '.br',
    '.gz',
    '__proto__',
    'constructor',
    '?sessionId=__proto__',
    'é',
    'a'.repeat(300),
  ],
);
const start = oneOf(
  ...['/', ASSET, '/index.html', '/assets', '/health', '/served/names', '/served/0', '/served/9'],
  ...['/matchmake/', '/matchmake/create/match', '/matchmake/joinById/ABCD2345', '/a/ABCD2345'],
  ...['', '*', 'http://[', 'http://a:b@c:d/', '//a@b:c'],
);
const target = fc.oneof(
  start,
  fc.tuple(start, fc.array(piece, { maxLength: 4 })).map(([first, rest]) => first + rest.join('')),
);
const header = fc.oneof(
  fc
    .array(fc.tuple(number, number), { minLength: 1, maxLength: 3 })
    .map((ranges) => `Range: bytes=${ranges.map((range) => range.join('-')).join()}`),
  fc
    .tuple(
      oneOf(
        ...['Range', 'If-Range', 'If-Match', 'If-None-Match', 'If-Modified-Since', 'Expect'],
        ...['If-Unmodified-Since', 'Accept-Encoding', 'Content-Length', 'Transfer-Encoding'],
        ...['Host', 'Origin', 'Authorization', 'X-Forwarded-For', 'Sec-WebSocket-Protocol'],
      ),
      fc.oneof(
        number,
        noise,
        fc.string(),
        oneOf('*', 'br;q=x', 'gzip', 'chunked', '100-continue', ','.repeat(17_000)),
      ),
    )
    .map((parts) => parts.join(': ')),
);
const body = fc.oneof(
  noise,
  fc.json(),
  fc.constant('['.repeat(1000) + ']'.repeat(1000)),
  fc
    .dictionary(oneOf('key', 'formerKey', 'game', 'address', '__proto__'), fc.jsonValue())
    .map((more) => JSON.stringify(entry(more))),
);

const lines = (first, headers, content = '') =>
  [first, 'Host: a', ...headers, '', content].join('\r\n');
const withBody = (first, headers, content) =>
  lines(
    first,
    [...headers, 'Content-Type: application/json', `Content-Length: ${content.length}`],
    content,
  );
const firstLine = fc
  .tuple(oneOf('GET', 'GET', 'GET', 'HEAD', 'POST', 'OPTIONS', 'CONNECT', 'PUT'), target)
  .map((parts) => `${parts.join(' ')} HTTP/1.1`);
const headers = fc.array(header, { maxLength: 3 });
const request = fc.oneof(
  fc.tuple(firstLine, headers).map(([first, all]) => lines(first, all)),
  fc.tuple(oneOf('/', ASSET), headers).map(([path, all]) => lines(`GET ${path} HTTP/1.1`, all)),
  fc.tuple(firstLine, headers).map(([first, all]) => lines(first, [...UPGRADE, ...all])),
  fc.tuple(firstLine, headers, body).map((parts) => withBody(...parts)),
  fc
    .tuple(oneOf('create/match', 'joinById/ABCD2345'), body)
    .map(([route, content]) => withBody(`POST /matchmake/${route} HTTP/1.1`, [], content)),
);

function openFiles({ child: { pid } }) {
  const targetOf = (file) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${file}`);
    } catch {
      return 'closed meanwhile';
    }
  };
  return readdirSync(`/proc/${pid}/fd`)
    .map(targetOf)
    .filter((path) => path.includes('dist/page'));
}

describe.each(Object.entries(COMMANDS))('carom %s', (command, words) => {
  test('no request ends it, makes it complain, or disturbs a match', async () => {
    const server = await serve(words, undefined, command);
    const pair = command === 'serve' ? await startMatch(server.address) : [];
    const statuses = new Set();
    const ending = oneOf('wait', 'wait', 'wait', 'reset', 'cut short');
    await fc.assert(
      fc.asyncProperty(
        fc.array(request, { minLength: 1, maxLength: 2 }),
        ending,
        async (all, how) => {
          const text = all.join('');
          const socket = send(
            server.port,
            how === 'cut short' ? text.slice(0, text.length >> 1) : text,
          );
          socket.on('data', (bytes) => {
            statuses.add(/^HTTP\/1.1 (\d+)/.exec(bytes.toString('latin1'))?.[1]);
            socket.resetAndDestroy();
          });
          if (how === 'reset')
            socket.once('connect', () => setImmediate(() => socket.resetAndDestroy()));
          else if (how === 'cut short') socket.end();
          // Some are rightly waiting for more of a body.
          else socket.setTimeout(100, () => socket.destroy());
          await socket.whenClosed;
          expect([server.child.exitCode, server.complained]).toEqual([null, '']);
        },
      ),
      { numRuns: 3 * Number(process.env.RUNS), endOnFailure: true },
    );
    expect([...statuses]).toEqual(
      expect.arrayContaining(['200', '206', '400', '404', '405', '416']),
    );
    expect([...statuses].filter((status) => status >= 500)).toEqual([]);
    expect((await fetch(server.address)).status).toBe(200);
    expect(pair.filter(({ closedWith }) => closedWith)).toEqual([]);
    expect(server.complained).toBe('');
  });

  // It reads /proc.
  test.runIf(process.platform === 'linux')(
    'a download that is given up leaves no file open',
    async () => {
      const server = await serve(words, undefined, command);
      const get = lines(`GET ${ASSET} HTTP/1.1`, []);
      for (let count = 0; count < 150; count++) {
        const socket = send(server.port, get.repeat([1, 10, 200][count % 3]));
        socket.once(count % 2 ? 'connect' : 'data', () => setImmediate(() => socket.destroy()));
        await socket.whenClosed;
      }
      expect((await fetch(server.address + ASSET)).status).toBe(200);
      await expect.poll(() => openFiles(server), { timeout: 10_000 }).toEqual([]);
    },
  );
});

test('an upgrade with no seat reserved is refused, at any path', async () => {
  const server = await serve();
  const [{ code }] = await startMatch(server.address);
  for (const path of ['/', '/health', `/a/${code}`, `/a/${code}?sessionId=constructor`]) {
    const socket = send(server.port, lines(`GET ${path} HTTP/1.1`, UPGRADE));
    expect(`${await new Promise((done) => socket.once('data', done))}`).toMatch(/^HTTP\/1.1 404/);
  }
});
