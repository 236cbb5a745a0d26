import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';
import { libraryStyles, tokens } from './scripts/build/styles.ts';
import { COLOURS } from './src/theme/tokens.ts';

const GAMES = readdirSync(new URL('src/games', import.meta.url));

/** The modules that each address will ask for. One that is left out only comes a little later. */
const NEEDS: Record<string, string[]> = {
  ...Object.fromEntries(GAMES.map((game) => [game, [`games/${game}/load.ts`]])),
  ...Object.fromEntries(
    ['pibreaker', 'classic'].map((rules) => [
      `bricks/${rules}`,
      ['kits/originals', `${rules}.txt`],
    ]),
  ),
  'bricks/(campaign|co-op)': ['kits/courses', 'campaign.txt'],
  'bricks/daily': ['kits/courses', 'bricks/daily.ts'],
  'bricks/lbreakout': ['kits/lbreakout', 'lbreakout.txt'],
};

/** The oldest browsers that Carom works in. index.html turns away any that is older. */
const BROWSERS = ['safari16.4', 'ios16.4', 'firefox121', 'chrome111'];

/** Lets the scripts that are written in `html` run, and no other that is not one of its files. */
function policyFor(html: string): string {
  const hashes = [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(
    ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  return [
    "default-src 'none'",
    `script-src 'self' ${hashes.join(' ')}`,
    ...['style', 'img', 'font', 'connect', 'manifest', 'worker'].map(
      (kind) => `${kind}-src 'self'`,
    ),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/**
 * Only the page knows which game its address names. A line in it asks for that game's files at
 * once, and saves two round trips. The development server needs a looser policy, so it has none.
 */
function headStart(): Plugin {
  return {
    name: 'head-start',
    apply: 'build',
    transformIndexHtml(html, { bundle = {} }) {
      const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
      function filesOf(module: string): string[] {
        const found = new Set(
          chunks.filter(({ moduleIds }) => moduleIds.some((id) => id.includes(module))),
        );
        for (const { imports } of found)
          for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
        return [...found].map(({ fileName }) => fileName).filter((name) => !html.includes(name));
      }
      const files = Object.entries(NEEDS).map(([words, modules]) => [
        words,
        [...new Set(modules.flatMap(filesOf))],
      ]);
      const script =
        `for(const[name,files]of ${JSON.stringify(files)})` +
        `if(location.hash.match('^#/play/'+name))for(const href of files)` +
        `document.head.append(Object.assign(document.createElement('link'),{rel:'modulepreload',href}))`;
      // After the character set, and before the style sheet, which a script would wait for.
      const page = html.replace('<title>', () => `<script>${script}</script><title>`);
      const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(page)}" />`;
      return page.replace('<script>', () => `${policy}<script>`);
    },
  };
}

export default defineConfig({
  root: 'src/hosts/web',
  base: './',
  // Its entry for browsers is CommonJS, from which nothing unused can be dropped.
  resolve: { alias: { 'colyseus.js': fileURLToPath(import.meta.resolve('colyseus.js')) } },
  plugins: [
    tokens(),
    libraryStyles(BROWSERS),
    headStart(),
    // A new version waits until every tab of the old one has closed.
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Carom',
        short_name: 'Carom',
        description: 'A paddle-and-ball arcade on an exact collision engine.',
        theme_color: COLOURS.background,
        background_color: COLOURS.background,
        icons: [192, 512].flatMap((size) =>
          ['any', 'maskable'].map((purpose) => ({
            src: `icon-${size}.png`,
            sizes: `${size}x${size}`,
            type: 'image/png',
            purpose,
          })),
        ),
      },
      workbox: {
        globPatterns: ['**/*.{js,css,html,svg,woff2}'],
        globIgnores: ['**/room-view-*'],
        inlineWorkboxRuntime: true,
        clientsClaim: true,
      },
    }),
    compression(),
  ],
  build: {
    outDir: '../../../dist/page',
    emptyOutDir: true,
    target: BROWSERS,
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    // Many small files compress badly, so all that the first script needs goes in one.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'arcade', tags: ['$initial'] }] } },
    },
    modulePreload: { polyfill: false },
  },
});
