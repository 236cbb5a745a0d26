import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { decodeReplay, encodeReplay } from '../../../dist/session/replay/format.js';
import { goldenOf, PIBREAKER } from '../../../e2e/arcade.js';
import { listGoldens } from '../../replays/golden-tools/list.js';
import { test } from './fixtures.js';
import { expectText, open, textOf, type Tab } from './tab.js';

async function verdictOn(tab: Tab, site: string, file: Uint8Array) {
  const verdict = /verified|differs/;
  await open(tab, `${site}#/replay/${Buffer.from(file).toString('base64url')}`);
  await expectText(tab, verdict);
  return verdict.exec(await textOf(tab))[0];
}

test('every golden replay verifies, and one with another seed does not', async ({
  tab,
  baseURL,
}) => {
  test.setTimeout(600_000);
  for (const path of listGoldens()) {
    await test.step(path, async () =>
      expect(await verdictOn(tab, baseURL, readFileSync(path)), path).toBe('verified'),
    );
  }
  const replay = decodeReplay(readFileSync(goldenOf(PIBREAKER)));
  const altered = encodeReplay({ ...replay, seed: replay.seed + 1 });
  expect(await verdictOn(tab, baseURL, altered)).toBe('differs');
});
