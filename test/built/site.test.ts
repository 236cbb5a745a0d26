import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { servePage } from '../../dist/hosts/server/site.js';
import { file, folder } from './command.js';

test('a page that is built again under a running server is served as it now is', async () => {
  file('index.html', 'the first build');
  const old = file('old.js', '1');
  const server = createServer(servePage(folder));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const get = (path: string) => fetch(`http://127.0.0.1:${server.address().port}/${path}`);
  expect(await (await get('')).text()).toBe('the first build');

  file('index.html', 'the second');
  file('new.js', '2');
  rmSync(old);
  expect(await (await get('')).text()).toBe('the second');
  expect([(await get('new.js')).status, (await get('old.js')).status]).toEqual([200, 404]);
});
