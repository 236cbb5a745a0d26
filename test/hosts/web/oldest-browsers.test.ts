import { readdirSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { firstVersion, scriptFeatures, styleFeatures } from './features.js';

const OLDEST = { safari: 16.4, safari_ios: 16.4, chrome: 111, firefox: 121 };

/** The page looks for these before it uses them, or they only add polish. */
const OPTIONAL = [
  /^api\..*(WakeLock|PointerLock|playEffect)/i,
  /^css\.properties\.(cursor|text-wrap|scrollbar-color|forced-color-adjust)\b/,
  /^css\.properties\.(content-visibility|overflow-clip-margin|font-family)\b/,
  // Safari has it with a prefix, which the player's style spells out and the build adds elsewhere.
  /^css\.properties\.user-select\b/,
];

const isTooNew = (feature: string) =>
  Object.entries(OLDEST).some(([browser, version]) => firstVersion(feature, browser) > version);

const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).map(
  (name) => `src/${name}`,
);
const pages = sources.filter((name) => name.endsWith('-page.tsx'));
const uses = scriptFeatures(['src/hosts/web/main.ts', 'src/index.ts', ...pages]);
const sheets = sources.filter((name) => name.endsWith('.css'));
const styles = sheets.flatMap((file) =>
  styleFeatures(readFileSync(file, 'utf8')).map((feature) => ({ feature, file })),
);

test('the page needs nothing that its oldest browsers lack', () => {
  const lacking = [...uses, ...styles]
    .filter(({ feature }) => isTooNew(feature) && !OPTIONAL.some((each) => each.test(feature)))
    .map(({ feature, file }) => `${feature} in ${relative('.', file)}`);
  expect([...new Set(lacking)]).toEqual([]);
});

test('the search finds features in lazily loaded scripts and in styles, and knows their age', () => {
  expect([...uses, ...styles].map(({ feature }) => feature)).toEqual(
    expect.arrayContaining([
      'api.OffscreenCanvas.convertToBlob',
      'javascript.builtins.Array.toSpliced',
      'css.selectors.has',
    ]),
  );
  expect(['api.AbortSignal.any_static', 'css.selectors.has'].map(isTooNew)).toEqual([true, false]);
});
