// The mouse's capture, the screen's wake lock, and browsers that lack things.
import { createRequire } from 'node:module';
import { firstVersion, isFeature } from '../test/hosts/web/features.js';
import {
  button,
  expect,
  expectPhase,
  findPaddle,
  onPage,
  openGame,
  press,
  scoreOnePoint,
  test,
} from './arcade.js';

const isCaptured = (page) => page.evaluate(() => document.pointerLockElement !== null);

async function serveByMouse(page) {
  const { x, y } = await onPage(page, 120, 200);
  await page.mouse.click(x, y);
  await page.clock.runFor(48);
}

/** A captured mouse reports only how far it has moved. */
async function nudge(page, units: number) {
  const movementX = (await onPage(page, units, 0)).x - (await onPage(page, 0, 0)).x;
  await page
    .locator('canvas')
    .dispatchEvent('pointermove', { pointerType: 'mouse', movementX, bubbles: true });
  await page.clock.runFor(100);
}

test('a serve by mouse captures it until the next pause, and it cannot overshoot', async ({
  page,
}) => {
  await openGame(page);
  await press(page, 'Enter');
  await serveByMouse(page);
  await expect.poll(() => isCaptured(page)).toBe(true);
  await nudge(page, 2000);
  await nudge(page, -100);
  expect((await findPaddle(page)).x).toBeCloseTo(140, -0.5);
  await press(page, 'p');
  await expect.poll(() => isCaptured(page)).toBe(false);
});

test('when the browser frees the mouse the game pauses, and its Escape does not resume', async ({
  page,
}) => {
  await openGame(page);
  await press(page, 'Enter');
  await serveByMouse(page);
  await expect.poll(() => isCaptured(page)).toBe(true);
  await page.evaluate(() => document.exitPointerLock());
  await expectPhase(page, 'paused');
  await press(page, 'Escape');
  await expectPhase(page, 'paused');
});

test('the mouse is not asked for where a pointer is needed, or once that is turned off', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.requests = 0;
    Element.prototype.requestPointerLock = () => (window.requests++, Promise.reject(new Error()));
  });
  await openGame(page);
  await press(page, 'Enter');
  await serveByMouse(page);
  // It was refused, and steers as usual.
  await page.mouse.move(...Object.values(await onPage(page, 60, 200)));
  await page.clock.runFor(100);
  expect((await findPaddle(page)).x).toBeCloseTo(60, 0);
  await press(page, 'p');
  await button(page, 'Settings').click();
  await button(page, /^Capture the mouse/).click();
  await press(page, 'Escape', 'Escape');
  await serveByMouse(page);
  await expectPhase(page, 'playing');
  await press(page, 'p');
  await button(page, 'Settings').click();
  await button(page, /^Capture the mouse/).click();
  for (const address of ['#/play/pencil/wars', '#/play/bounce/box']) {
    await page.goto(address);
    await expectPhase(page, 'start');
    await page.clock.runFor(500);
    await press(page, 'Enter');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await page.clock.runFor(500);
    await serveByMouse(page);
  }
  expect(await page.evaluate('requests')).toBe(1);
});

test('the screen stays on in play, and not in a menu', async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  await openGame(page);
  const locks = [await page.evaluate('locks')];
  for (const key of ['Enter', 'p']) {
    await press(page, key);
    locks.push(await page.evaluate('locks'));
  }
  expect(locks).toEqual([0, 1, 0]);
});

const isLacked = (name: string) => isFeature(name) && firstVersion(name, 'safari_ios') > 16.4;

/** The scripts' features that came to an iPhone after 16.4, or have not come. */
function lackedByOldSafari() {
  const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');
  return Object.entries({ api, 'javascript.builtins': javascript.builtins })
    .flatMap(([group, owners]) =>
      Object.entries(owners).flatMap(([owner, members]) =>
        Object.keys(members).map((member) => [group, owner, member === '__compat' ? '' : member]),
      ),
    )
    .filter((path) => isLacked(path.filter(Boolean).join('.')))
    .map(([, owner, member]) => [owner, member.replace(/_static$/, '')]);
}

test.describe('with only what an iPhone had in version 16.4', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test('keys can be changed, and a game played, watched and inspected', async ({ page }) => {
    await page.addInitScript((lacked) => {
      for (const [owner, member] of lacked.toReversed()) {
        const holders = member ? [window[owner], window[owner]?.prototype] : [window];
        for (const holder of holders.filter(Boolean)) delete holder[member || owner];
      }
    }, lackedByOldSafari());
    await openGame(page);
    expect(await page.evaluate(() => [typeof AbortSignal.any, typeof Object.groupBy])).toEqual([
      'undefined',
      'undefined',
    ]);
    for (const name of ['Settings', 'Keys', /^Move: left/]) {
      await button(page, name).click();
      await page.clock.runFor(500);
    }
    await press(page, 'j');
    await expect(button(page, 'Move: left: J')).toBeVisible();
    await press(page, 'Escape', 'Escape');
    await scoreOnePoint(page);
    await button(page, /^Top ten/).click();
    const size = await page.getByRole('textbox').evaluate((box) => getComputedStyle(box).fontSize);
    // An iPhone zooms in on any field that is smaller.
    expect(parseFloat(size)).toBeGreaterThanOrEqual(16);
    await press(page, 'Escape');
    await page.clock.resume();
    await button(page, 'Watch replay').click();
    await expect(page.getByText('verified')).toBeVisible();
    await button(page, 'Inspect collisions').click();
    await expect(page.getByRole('complementary')).toContainText('ball 1');
  });
});
