// The real `carom serve`, and the real client library.
import { spawn } from 'node:child_process';
import { Client } from 'colyseus.js';
import { expect, onTestFinished } from 'vitest';
import { decodeRoomMessage, encodeMessage, isMessage } from '../../../src/online/protocol.js';
import { VERSION } from '../../../src/online/refusals.js';
import { freePort } from '../../free-port.js';

export async function serve(words: string[] = [], port?: number, command = 'serve') {
  port ??= await freePort();
  const child = spawn(process.execPath, ['dist/cli.js', command, '--port', `${port}`, ...words]);
  const server = { child, port, address: `http://127.0.0.1:${port}`, printed: '', complained: '' };
  child.stdout.on('data', (text) => (server.printed += text));
  child.stderr.on('data', (text) => (server.complained += text));
  onTestFinished(() => void child.kill('SIGKILL'));
  await expect
    .poll(() => server.printed + server.complained, { timeout: 20_000 })
    .toContain('Ctrl-C');
  return server;
}

let keys = 0;
export const entry = (more = {}) => ({
  version: VERSION,
  key: `${++keys}`.padStart(16, 'k'),
  game: { name: 'tennis/ping-duel', seatCount: 2, choices: {} },
  ...more,
});

/** Without a code it makes a room. */
export async function enter(address: string, code?: string, more = {}, headers = {}) {
  const client = new Client(address, { headers });
  const room = await (code
    ? client.joinById(code, entry(more))
    : client.create('match', entry(more)));
  const member = {
    room,
    code: room.roomId,
    heard: {},
    packets: [],
    closedWith: undefined,
    send: (bytes) => room.sendBytes(0, bytes),
    say: (message) => member.send(encodeMessage(message)),
  };
  room.onMessage(0, (bytes) => {
    if (!isMessage(bytes)) return member.packets.push([...bytes]);
    const message = decodeRoomMessage(bytes);
    member.heard[message.kind] = message;
  });
  room.onLeave((code, reason) => (member.closedWith = `${reason}` || code));
  return member;
}

export async function startMatch(address: string, otherAddress = address) {
  const first = await enter(address);
  const pair = [first, await enter(otherAddress, first.code)];
  for (const member of pair) member.say({ kind: 'ready', isReady: true });
  await expect
    .poll(() => pair.map(({ heard }) => heard.start?.match), { timeout: 20_000 })
    .toEqual([1, 1]);
  return pair;
}
