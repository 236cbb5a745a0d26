import { expect } from '@playwright/test';
import { ROOMS_PORT } from '../../../playwright.config.js';
import { test } from './fixtures.js';
import { click, expectText, open, paste, textOf } from './tab.js';

const INVITATION = /http:\S+#\/room\/[\w-]+/;

for (const hasClipboard of [true, false])
  test(`an invitation is copied at the first click, ${hasClipboard ? 'with' : 'without'} the clipboard API`, async ({
    tab,
  }) => {
    await open(tab, `http://127.0.0.1:${ROOMS_PORT}/#/online/tennis/ping-duel`);
    await expectText(tab, INVITATION);
    const [link] = INVITATION.exec(await textOf(tab));
    // A page on a home network is not a secure context, and has none.
    if (!hasClipboard) await tab.evaluate(() => delete Navigator.prototype.clipboard);
    await click(tab, 'Copy link');
    await expectText(tab, 'The link is copied.');
    expect(await paste(tab)).toBe(link);
  });
