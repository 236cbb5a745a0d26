import { once } from 'node:events';
import { mkdirSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createHttpServer } from '../../../dist/hosts/server/http-server.js';
import { servePage } from '../../../dist/hosts/server/site.js';
import { answerTo, send } from './sockets.js';
import { file, folder } from '../headless/command.js';

const DIGITS = '0123456789'.repeat(100);
const ASSET = '/assets/a-1234.js';

async function open({ handle = servePage(folder), ...options } = {}) {
  mkdirSync(join(folder, 'assets'), { recursive: true });
  file('index.html', DIGITS);
  file(ASSET, DIGITS);
  file(`${ASSET}.gz`, gzipSync(DIGITS));
  file(`${ASSET}.br`, brotliCompressSync(DIGITS));
  const { server } = createHttpServer(handle, options);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address();
  async function get(path, headers = {}, method = 'GET') {
    const asked = request({ host: '127.0.0.1', port, path, headers, method });
    const [response] = await once(asked.end(), 'response');
    const bytes = await buffer(response);
    return { ...response.headers, status: response.statusCode, bytes, text: `${bytes}` };
  }
  return { server, port, get };
}

test('a page that is built again under a running server is served as it now is', async () => {
  const { get } = await open();
  expect((await get('/')).text).toBe(DIGITS);

  file('index.html', 'the second');
  file('assets/new.js', '2');
  file('assets/new.js.gz', gzipSync('2'));
  rmSync(join(folder, 'assets', 'a-1234.js.gz'));
  rmSync(join(folder, 'assets', 'a-1234.js'));
  const gzip = { 'accept-encoding': 'gzip' };
  expect((await get('/')).text).toBe('the second');
  expect(await get('/assets/new.js', gzip)).toMatchObject({
    status: 200,
    'content-encoding': 'gzip',
  });
  expect(await get(ASSET, gzip)).toMatchObject({ status: 404, 'cache-control': 'no-store' });
});

test.each([
  ['0-0', 206, 'bytes 0-0/1000', '0'],
  ['-100', 206, 'bytes 900-999/1000', DIGITS.slice(900)],
  ['995-5000', 206, 'bytes 995-999/1000', '56789'],
  ['500-100', 416, 'bytes */1000', 'Range Not Satisfiable'],
  ['1000-', 416, 'bytes */1000', 'Range Not Satisfiable'],
])('bytes=%s gets %i', async (range, status, told, text) => {
  const { get } = await open();
  expect(await get('/', { range: `bytes=${range}` })).toMatchObject({
    status,
    'content-range': told,
    text,
  });
});

test('a file is sent in the best packing that is asked for, and an error in none', async () => {
  const { get } = await open();
  for (const [accepted, encoding, bytes] of [
    ['gzip, deflate, br', 'br', brotliCompressSync(DIGITS)],
    ['gzip, br;q=0', 'gzip', gzipSync(DIGITS)],
    ['identity', undefined, Buffer.from(DIGITS)],
  ]) {
    const answer = await get(`${ASSET}?a=1`, { 'accept-encoding': accepted });
    expect([answer['content-encoding'], answer.bytes, answer.vary]).toEqual([
      encoding,
      bytes,
      'Accept-Encoding',
    ]);
    expect(answer['content-type']).toMatch(/^text\/javascript/);
  }
  const refused = await get(ASSET, { 'accept-encoding': 'br', range: 'bytes=9999-' });
  expect([refused.status, refused['content-encoding']]).toEqual([416, undefined]);
});

test('assets are kept for good, and the page is checked each time', async () => {
  const { get } = await open();
  const { etag, ...page } = await get('/');
  expect(page['cache-control']).toBe('no-cache');
  expect((await get('/assets/../index.html'))['cache-control']).toBe('no-cache');
  expect((await get(ASSET))['cache-control']).toContain('immutable');
  expect(await get('/', { 'if-none-match': etag })).toMatchObject({ status: 304, text: '' });
  expect((await get('/', { 'if-match': '"another"' })).status).toBe(412);
  expect((await get('/', { 'if-range': '"another"', range: 'bytes=0-0' })).text).toBe(DIGITS);
  expect(await get('/', {}, 'HEAD')).toMatchObject({
    status: 200,
    'content-length': '1000',
    text: '',
  });
  expect(await get('/', {}, 'DELETE')).toMatchObject({ status: 405, allow: 'GET, HEAD' });
  expect((await get('/%')).status).toBe(400);
});

test('an idle connection is kept for longer than the two minutes that Caddy keeps one', async () => {
  const { get } = await open();
  expect(Number(/timeout=(\d+)/.exec((await get('/'))['keep-alive'])[1])).toBeGreaterThan(120);
});

test('requests sent one behind another are answered in order', async () => {
  const { port } = await open();
  const ask = (at, more = '') =>
    `GET / HTTP/1.1\r\nHost: a\r\nRange: bytes=${at}-${at}\r\n${more}\r\n`;
  const answer = await answerTo(port, ask(3) + ask(1) + ask(4, 'Connection: close\r\n'));
  expect(answer.match(/(?<=\r\n\r\n)\d/g)).toEqual(['3', '1', '4']);
});

test.each([
  ['nothing', '', ''],
  ['its headers slowly', 'GET / HTTP/1.1\r\nHost: a\r\n', 'A: b\r\n'],
  ['its body slowly', 'POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 2000\r\n\r\n', 'a'],
])('a connection that sends %s is closed', async (_, first, drip) => {
  const handle = (asked, response) => void asked.resume().on('end', () => response.end());
  const { port } = await open({ handle, patienceMs: 150 });
  const socket = send(port, first).resume();
  const dripping = setInterval(() => socket.write(drip), 20);
  onTestFinished(() => clearInterval(dripping));
  await expect.poll(() => socket.destroyed, { timeout: 10_000 }).toBe(true);
});

test('a connection that does not read its answer is closed', async () => {
  const { server, port } = await open({ patienceMs: 150 });
  file('large.bin', Buffer.alloc(40 * 2 ** 20));
  const socket = send(port, 'GET /large.bin HTTP/1.1\r\nHost: a\r\n\r\n');
  onTestFinished(() => void socket.destroy());
  const [accepted] = await once(server, 'connection');
  await expect.poll(() => accepted.destroyed, { timeout: 10_000 }).toBe(true);
});

test.each(['GET', 'POST'])(
  'a %s with a huge body is answered without waiting for it',
  async (method) => {
    const { port } = await open();
    const answer = await answerTo(
      port,
      `${method} / HTTP/1.1\r\nHost: a\r\nContent-Length: 9000000000\r\n\r\n`,
    );
    expect(answer).toMatch(/^HTTP\/1.1 (200|405)[^]*Connection: close/);
  },
);

test('a fault while answering is a 500 for that request alone', async () => {
  const printed = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => printed.mockRestore());
  const handle = ({ url }, response) =>
    url === '/bad' ? Promise.reject(new Error('a fault')) : void response.end();
  const { get } = await open({ handle });
  expect([(await get('/bad')).status, (await get('/')).status]).toEqual([500, 200]);
});
