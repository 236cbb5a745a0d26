// Steps that the tests of online play share.
import { button, expect, phaseOf } from './arcade.js';

export async function makeRoom(page, site: string, title: string) {
  await page.goto(site);
  await page.getByRole('link', { name: `${title}: Play online` }).click();
  return page.getByText(`${site}#/room/`).textContent();
}

export async function getReady(pages, label = 'Ready') {
  for (const page of pages) await button(page, label).click();
  for (const page of pages)
    await expect(page.locator('[data-phase]')).toHaveAttribute('data-phase', /serving|playing/);
}

export const serveUntil = (pages, isDone) =>
  expect(async () => {
    for (const each of pages)
      if ((await phaseOf(each)) === 'serving') await each.keyboard.press('Space');
    expect(await isDone()).toBe(true);
  }).toPass({ timeout: 60_000, intervals: [200] });
