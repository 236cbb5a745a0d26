// The way into a room. Whole matches, which take real time, are in test/system/matches.spec.ts.
import AxeBuilder from '@axe-core/playwright';
import { ROOMS_PORT } from '../playwright.config.js';
import { VERSION } from '../src/online/refusals.js';
import { button, expect, test } from './arcade.js';

const SITE = `http://arcade.test:${ROOMS_PORT}/`;

test('an invitation offers each of the server’s addresses, the likeliest first', async ({
  page,
}) => {
  const addresses = ['http://192.0.2.1:80/', 'http://192.0.2.2:80/'];
  await page.route('**/health', (route) =>
    route.fulfill({ json: { version: VERSION, addresses } }),
  );
  await page.goto(`${SITE}#/online/tennis/ping-duel`);
  await expect(page.getByText('http://192.0.2.1/#/room/')).toBeVisible();
  await button(page, 'Address: 192.0.2.1').press('ArrowLeft');
  await expect(page.getByText('http://192.0.2.2/#/room/')).toBeVisible();
});

test('a room’s settings offer only the assists that work there', async ({ page }) => {
  await page.goto(`${SITE}#/online/tennis/ping-duel`);
  await button(page, 'Settings').click();
  await expect(page.getByRole('button', { name: /^Aim line/ })).toBeVisible();
  await expect(page.getByText(/Game speed|Wider paddle|kept apart/)).toHaveCount(0);
});

test('a wrong code, another version and a copy with no server each say so', async ({ page }) => {
  await page.goto(`${SITE}#/room/ABCD-2345`);
  await expect(page.getByRole('alert')).toContainText('No room has that code');
  // An iPhone zooms in on a smaller field.
  const fieldSize = await page
    .getByLabel('Your friend’s code')
    .evaluate((field) => getComputedStyle(field).fontSize);
  expect(parseFloat(fieldSize)).toBeGreaterThanOrEqual(16);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.goto(`${SITE}#/room/hello`);
  await expect(page.getByRole('alert')).toContainText('A code has 8 letters and digits');
  await page.route('**/health', (route) => route.fulfill({ json: { version: 0 } }), { times: 1 });
  await page.goto(`${SITE}#/online/pencil/wars`);
  await expect(page.getByRole('alert')).toContainText('different versions');
  await button(page, 'Update this page').click();
  await expect(button(page, 'Ready')).toBeVisible();

  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('#/play/pencil/wars');
  await button(page, 'Play online').click();
  await expect(page.getByRole('alert')).toContainText('no server for rooms');
  expect(asked.join()).not.toMatch(/room-view|network/);
});
