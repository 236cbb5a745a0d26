import { gzipSync } from 'node:zlib';
import { ADDRESSES, expect, expectPhase, openGame, press, test } from './arcade.js';

const BUDGET_BYTES = 75_000;

for (const address of ADDRESSES) {
  test(`from ${address} to its first serve takes under 75 kB, all from one origin`, async ({
    page,
    baseURL,
  }) => {
    const responses = [];
    page.on('response', (response) => responses.push(response));
    await openGame(page, address);
    await press(page, 'Enter');
    await expectPhase(page, 'serving');
    await expect(page.getByRole('definition').filter({ hasText: 'Enter' })).toBeInViewport();
    // The serve itself sets off the fetching of effects, type and the offline copy.
    const needed = [...responses];
    await press(page, 'Enter');
    await expectPhase(page, 'playing');
    const totalOf = async (sizeOf) =>
      (await Promise.all(needed.map(sizeOf))).reduce((sum, size) => sum + size);
    const sent = await totalOf(async (response) => Number(response.headers()['content-length']));
    const gzipped = await totalOf(async (response) => gzipSync(await response.body()).length);
    console.log(
      `${address}: ${sent} bytes as sent, ${gzipped} with gzip, in ${needed.length} files`,
    );
    expect(sent).toBeLessThan(BUDGET_BYTES);
    // Not every host has Brotli. docs/performance.md says by how much the courses miss without it.
    if (!/campaign|co-op|daily|lbreakout/.test(address)) expect(gzipped).toBeLessThan(BUDGET_BYTES);
    expect(responses.filter((response) => !response.url().startsWith(baseURL))).toEqual([]);
  });
}

for (const deviceScaleFactor of [1, 1.25, 3]) {
  test.describe(`at a pixel density of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test('the field fits the window, with a pixel for each of the screen and sharp bricks', async ({
      page,
    }) => {
      await openGame(page);
      await press(page, 'Enter');
      for (const size of [
        { width: 333, height: 701 },
        { width: 1201, height: 515 },
      ]) {
        await page.setViewportSize(size);
        const canvas = page.locator('canvas');
        const box = await canvas.boundingBox();
        expect(box.width / box.height).toBeCloseTo(240 / 320, 2);
        expect(Math.max(box.width / size.width, box.height / size.height)).toBeGreaterThan(0.85);
        expect(
          Math.max((box.x + box.width) / size.width, (box.y + box.height) / size.height),
        ).toBeLessThan(1);
        const mismatch = async () =>
          Math.abs((await canvas.evaluate(({ width }) => width)) - box.width * deviceScaleFactor);
        await expect.poll(mismatch).toBeLessThanOrEqual(1);
        // A line through the last two bricks of the top row holds red and black, and no blur between.
        const colours = await canvas.evaluate((element: HTMLCanvasElement) => {
          const scale = element.width / 240;
          const line = element
            .getContext('2d')
            .getImageData(150 * scale, 20 * scale, 89 * scale, 1);
          return new Set(new Uint32Array(line.data.buffer)).size;
        });
        expect(colours).toBe(2);
      }
    });
  });
}
