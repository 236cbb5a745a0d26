import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { decodeReplay, encodeReplay } from '../../../dist/session/replay/format.js';
import { goldenOf, PIBREAKER } from '../../../e2e/arcade.js';
import { listGoldens } from '../../replays/golden-tools/list.js';
import { test } from './fixtures.js';
import { expectText, open, textOf, type Tab } from './tab.js';

/** One page shows them all, by way of another address, so that no verdict is left from the last. */
async function verdictOn(tab: Tab, file: Uint8Array) {
  const verdict = /verified|differs/;
  const goTo = (address: string) => tab.evaluate((hash) => location.replace(hash), address);
  await goTo('#/nowhere');
  await expectText(tab, 'no such address');
  expect(await textOf(tab)).not.toMatch(verdict);
  await goTo(`#/replay/${Buffer.from(file).toString('base64url')}`);
  await expectText(tab, verdict);
  return verdict.exec(await textOf(tab))[0];
}

test('every golden replay verifies, and one with another seed does not', async ({
  tab,
  baseURL,
}) => {
  test.setTimeout(600_000);
  await open(tab, `${baseURL}#/data`);
  for (const path of listGoldens()) {
    await test.step(path, async () =>
      expect(await verdictOn(tab, readFileSync(path)), path).toBe('verified'),
    );
  }
  const replay = decodeReplay(readFileSync(goldenOf(PIBREAKER)));
  const altered = encodeReplay({ ...replay, seed: replay.seed + 1 });
  expect(await verdictOn(tab, altered)).toBe('differs');
});
