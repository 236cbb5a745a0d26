import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'postcss';
import { expect, test } from 'vitest';
import { CUSTOM_PROPERTIES } from '../../scripts/build/styles.js';
import { COLOURS } from '../../src/theme/tokens.js';

const read = (file: string) => readFileSync(file, 'utf8');
const FILES = readdirSync('src', { recursive: true, encoding: 'utf8' }).map(
  (name) => `src/${name.replaceAll('\\', '/')}`,
);
const SHEETS = FILES.filter((file) => file.endsWith('.css'));
/** A game's art, and the tint of its card, are that game's data. */
const CODE = FILES.filter(
  (file) => /\.(tsx?|js|html)$/.test(file) && !/^src\/(theme|games|catalogue)\//.test(file),
);

const COLOUR = /#[\da-f]{3,8}\b|\b(rgba?|hsla?|hwb|(ok)?l(ab|ch))\(/i;
const TAKES_COLOUR =
  /color$|^(--colour-.*|--tint|background|fill|stroke|outline|border(-(top|right|bottom|left))?|.*shadow)$/;
/** Any other word, where a colour may stand, is the name of one. */
const NOT_COLOURS =
  /var\([^)]*\)|[\w-]+\(|[\d.]+[a-z%]*|\b(none|inherit|transparent|currentColor|solid|dashed|inset|circle|at|center|no-repeat)\b/g;
const TAKES_TOKEN =
  /^(font(-size)?|(scroll-)?(margin|padding)(-.*)?|(row-|column-)?gap|inset(-.*)?|top|right|bottom|left)$/;
/** A share of the window or of a container is layout, and no size of its own. */
const LENGTH = /\d(px|r?em|pt|ch|ex)\b/;

function literalsInSheet(css: string) {
  const found: string[] = [];
  parse(css).walkDecls(({ prop, value }) => {
    const isNamed = TAKES_COLOUR.test(prop) && /[a-z]/i.test(value.replace(NOT_COLOURS, ''));
    if (COLOUR.test(value) || isNamed || (TAKES_TOKEN.test(prop) && LENGTH.test(value)))
      found.push(`${prop}: ${value}`);
  });
  return found;
}

const LITERALS_IN_CODE = [
  /['"`](#[\da-f]{3,8}['"`]|(rgb|hsl)a?\()/i,
  /\b(colour:|(fill|stroke)Style =) '/,
  /\b(size|fontSize|margin|padding|gap): '?[1-9][\d.]*(px|em|,| })/,
  /[{;] *[a-z-]+: [^;{}]*\d(px|em);/,
];
const literalsInCode = (code: string) =>
  code.split('\n').filter((line) => LITERALS_IN_CODE.some((pattern) => pattern.test(line)));

test('no colour, type size or spacing is written outside the tokens, and no CSS in a string', () => {
  const found = [
    ...SHEETS.flatMap((file) => literalsInSheet(read(file)).map((each) => `${file}: ${each}`)),
    ...[...CODE, 'vite.config.ts'].flatMap((file) =>
      literalsInCode(read(file)).map((each) => `${file}: ${each}`),
    ),
  ];
  expect(found).toEqual([]);
});

test.each([
  'color: #fff',
  'background: rgb(0 0 0 / 50%)',
  'border: 1px solid red',
  'font: 700 12px var(--font-body)',
  'font-size: clamp(var(--text-body), 2vw, 2em)',
  'padding-inline: var(--space-1) 3px',
  'gap: 0.5rem',
])('"%s" counts as a literal in a sheet', (declaration) => {
  expect(literalsInSheet(`a { ${declaration} }`)).toEqual([declaration]);
});

test.each([
  "fillBox(surface, box, '#00000090')",
  "surface.fillStyle = 'red'",
  'write(text, { size: 12, colour })',
  "<p style={{ padding: '4px' }} />",
  'const css = `p { width: 2em; }`',
])('"%s" counts as a literal in code', (line) => {
  expect(literalsInCode(line)).toEqual([line]);
});

test('every token that a sheet names exists', () => {
  const named = SHEETS.flatMap(
    (file) => read(file).match(/--(colour|font|text|space)-[\w-]+/g) ?? [],
  );
  const declared = CUSTOM_PROPERTIES.map(({ prop }) => prop);
  expect(named).toContain('--colour-accent');
  expect(named.filter((name) => !declared.includes(name))).toEqual([]);
});

test("the manifest and the page's theme colour are the background's", () => {
  expect(JSON.parse(read('dist/page/manifest.webmanifest'))).toMatchObject({
    theme_color: COLOURS.background,
    background_color: COLOURS.background,
  });
  expect(read('dist/page/index.html')).toContain(`"theme-color" content="${COLOURS.background}"`);
});

test("the library's sheet has its tokens, and no rule that could match outside the player", async () => {
  const { default: css } = await import('../../dist/ui/styles/player-css.js');
  const selectors: string[] = [];
  parse(css).walkRules((rule) => {
    if (rule.parent.name !== 'keyframes') selectors.push(...rule.selectors);
  });
  expect(css).toContain(`--colour-accent:${COLOURS.accent}`);
  expect(selectors).toContain('.carom-menu');
  expect(selectors.filter((selector) => !selector.startsWith('.carom'))).toEqual([]);
});
