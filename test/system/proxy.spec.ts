// `carom serve` behind Caddy with TLS, set up by the very lines of docs/online.md.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { button, expect, phaseOf, scoreOf, test as base } from '../../e2e/arcade.js';
import { getReady, makeRoom, serveUntil } from '../../e2e/rooms.js';
import { lacks } from '../../scripts/needs.js';
import { VERSION } from '../../src/online/refusals.js';
import { freePort } from '../free-port.js';

const MANUAL = readFileSync('docs/online.md', 'utf8');
const [FOR_ONE, FOR_TWO] = MANUAL.match(/^arcade\.example\.org \{$[^]*?^\}$/gm);
const COMMANDS = MANUAL.match(/(?<=^carom )serve --proxy .*/gm);
const PATIENT = { timeout: 30_000 };

/** Its own certificate, on loopback, with nothing fetched, installed or left behind. */
const CADDY_OPTIONS = `{
	admin off
	local_certs
	skip_install_trust
	auto_https disable_redirects
	default_bind 127.0.0.1
}
`;

const test = base.extend({
  /** Starts a program, and waits until it prints `sign`. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  start: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'carom-'));
    const env = { ...process.env, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
    const children = [];
    async function start(program, words, sign) {
      const child = spawn(program, words, { env });
      children.push(child);
      child.printed = '';
      for (const stream of [child.stdout, child.stderr])
        stream.on('data', (text) => (child.printed += text));
      await expect.poll(() => child.printed, PATIENT).toContain(sign);
      return child;
    }
    start.carom = (command) =>
      start(process.execPath, ['dist/cli.js', ...command.split(' ')], 'Ctrl-C');
    start.caddy = (site) => {
      const file = join(folder, 'Caddyfile');
      writeFileSync(file, `${CADDY_OPTIONS}\n${site}\n`);
      return start('caddy', ['run', '--config', file], 'certificate obtained successfully');
    };
    await use(start);
    for (const child of children) await stop(child, 'SIGKILL');
    rmSync(folder, { recursive: true });
  },
  friend: async ({ browser }, use) => {
    const context = await browser.newContext();
    await use(await context.newPage());
    await context.close();
  },
});
test.use({ ignoreHTTPSErrors: true });
test.describe.configure({ timeout: 180_000 });

async function stop(child, signal) {
  if (child.kill(signal)) return once(child, 'exit');
}

/** Gives the manual's lines this machine's name and free ports. */
async function localize() {
  const ports = {};
  for (const name of ['site', 'redis', 22766, 3001, 3002]) ports[name] = await freePort();
  const local = (text) =>
    text
      .replace(/\b(22766|3001|3002)\b/g, (port) => ports[port])
      .replace('redis://127.0.0.1', `redis://127.0.0.1:${ports.redis}`)
      .replace('arcade.example.org', `localhost:${ports.site}`);
  return { ports, local, site: `https://localhost:${ports.site}/` };
}

test('one process behind Caddy starts a match, and its players are told when it stops', async ({
  start,
  page,
  friend,
}) => {
  test.skip(lacks('caddy'));
  const { ports, local, site } = await localize();
  const server = await start.carom(`serve --proxy --port ${ports[22766]}`);
  await start.caddy(local(FOR_ONE));
  await friend.goto(await makeRoom(page, site, 'Ping Duel'));
  await getReady([page, friend]);
  expect(await stop(server, 'SIGTERM')).toEqual([0, null]);
  for (const each of [page, friend])
    await expect(each.getByRole('dialog')).toContainText('The server has stopped');
});

test('two processes behind Caddy share their rooms, and a match outlasts the other one', async ({
  start,
  page,
  friend,
}) => {
  test.skip(lacks('caddy', 'redis'));
  const { ports, local, site } = await localize();
  const redis = await start(
    'redis-server',
    ['--port', `${ports.redis}`, '--bind', '127.0.0.1', '--save', ''],
    'Ready to accept',
  );
  const processes = [];
  for (const command of COMMANDS.map(local))
    processes.push({
      command,
      path: command.split('/').at(-1),
      port: /--port (\d+)/.exec(command)[1],
      child: await start.carom(command),
    });
  await start.caddy(local(FOR_TWO));

  const connecting = page.waitForEvent('websocket');
  const link = await makeRoom(page, site, 'Ping Duel');
  const socketAddress = (await connecting).url();
  const [owner] = processes.filter(({ path }) =>
    socketAddress.startsWith(`wss://localhost:${ports.site}/${path}/`),
  );
  const other = processes.find((each) => each !== owner);
  // Caddy picks a process at random, so the friend's first request is steered to the other one.
  await friend.route(
    '**/matchmake/**',
    async (route) => {
      const url = route.request().url().replace(site, `http://127.0.0.1:${other.port}/`);
      await route.fulfill({ response: await route.fetch({ url }) });
    },
    { times: 1 },
  );
  await friend.goto(link);
  const pages = [page, friend];
  await getReady(pages);

  // Through Caddy, twenty tries all but surely reach both processes.
  const code = link.slice(-9).replace('-', '');
  for (let count = 0; count < 20; count++) {
    const data = { version: VERSION, key: 'a key of sixteen letters' };
    const answer = await page.request.post(`${site}matchmake/joinById/${code}`, { data });
    expect((await answer.json()).room.publicAddress).toBe(`localhost:${ports.site}/${owner.path}`);
  }

  for (const each of pages) await each.keyboard.down('ArrowUp');
  await serveUntil(pages, async () => (await scoreOf(page)) !== '0 to 0');
  expect(await stop(other.child, 'SIGINT')).toEqual([0, null]);
  await friend.reload();
  await serveUntil(pages, async () => (await phaseOf(page)) === 'over');
  const score = /\d+ : \d+/.exec(await page.getByRole('dialog').innerText())[0];
  await expect(friend.getByRole('dialog')).toContainText(score);
  expect([owner.child.printed, other.child.printed].join()).not.toContain('carom:');

  await stop(owner.child, 'SIGKILL');
  await start.carom(owner.command);
  await expect(page.getByRole('dialog')).toContainText('The server was restarted', PATIENT);
  await expect(button(page, 'Save replay')).toBeVisible();
  await page.reload();
  await page.getByRole('link', { name: `Watch your last match there (${score})` }).click();
  await expect.poll(() => phaseOf(page)).toBe('replay');

  await stop(redis, 'SIGKILL');
  await expect
    .poll(async () => (await fetch(`http://127.0.0.1:${owner.port}/health`)).status, PATIENT)
    .toBe(503);
});
