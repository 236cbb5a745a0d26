// What holds at every address of the page.
import { readFileSync } from 'node:fs';
import { toLinkText } from '../dist/session/replay/link.js';
import { readLevelFile, toLevelLink } from '../dist/catalogue/level-sets.js';
import { ADDRESSES, expect, goldenOf, test } from './arcade.js';

const LEVELS = Buffer.from('rules: campaign\nlevel: One\nR R\n');

/** Each element's place and style. */
async function looksOf(page) {
  // A tab at the back gets few frames.
  await page.bringToFront();
  return page.evaluate(async () => {
    await document.fonts.ready;
    const elements = [...document.querySelectorAll('main *')];
    const looks = elements.map((element) => {
      const { display, color, background, font, padding, margin, width, height } =
        getComputedStyle(element);
      return [
        element.tagName,
        display,
        color,
        background,
        font,
        padding,
        margin,
        width,
        height,
      ].join();
    });
    const fields = elements.filter((element) =>
      element.matches('select, textarea, input:not([type=file], [type=radio], [type=range])'),
    );
    return {
      title: document.title,
      typefaces: [...document.fonts].map(({ family, status }) => `${family} ${status}`),
      looks,
      smallFields: fields
        .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
        .map((field) => field.outerHTML),
    };
  });
}

test('every address looks the same opened directly as after all the others, with no field under 16 px', async ({
  page,
  context,
}) => {
  test.slow();
  const small = { width: 390, height: 700 };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize(small);
  await page.goto('#/sets');
  const file = { name: 'Mine.txt', mimeType: 'text/plain', buffer: LEVELS };
  await page.getByLabel('Add files').setInputFiles(file);
  await expect(page).toHaveURL(/#\/set\//);
  const set = new URL(page.url()).hash;
  const addresses = [
    ...['#/', '#/sets', '#/data', '#/edit', '#/room/', '#/online/bounce/box', '#/nowhere'],
    ...[set, set.replace('set', 'edit'), ...ADDRESSES],
    `#/level/${toLevelLink(readLevelFile({ name: 'a', bytes: LEVELS }))}`,
    `#/replay/${toLinkText(readFileSync(goldenOf('#/play/bounce/box')))}`,
  ];
  async function go(tab, address: string) {
    await tab.bringToFront();
    await tab.evaluate(() => document.querySelector('main > *')?.setAttribute('data-old', ''));
    await tab.goto(address);
    await tab.locator('main > :not([data-old], noscript)').first().waitFor({ state: 'attached' });
    if (!address.includes('#/replay/')) return;
    // A replay stands still only at its end, once it has been checked.
    await tab.locator('.carom-scrub input').press('End');
    await tab.getByText('verified').waitFor();
  }
  for (const address of addresses.filter((each) => !ADDRESSES.slice(1).includes(each)))
    await go(page, address);

  const fresh = await context.newPage();
  await fresh.emulateMedia({ reducedMotion: 'reduce' });
  await fresh.setViewportSize(small);
  for (const address of addresses) {
    await fresh.goto('about:blank');
    for (const tab of [fresh, page]) await go(tab, address);
    await expect(async () => {
      const [direct, reached] = [await looksOf(fresh), await looksOf(page)];
      expect(direct, address).toEqual(reached);
      expect(direct.smallFields, address).toEqual([]);
    }).toPass({ timeout: 20_000 });
  }
});
