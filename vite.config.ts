import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';
import { preload } from './scripts/build/preload.ts';
import { securityPolicy } from './scripts/build/security-policy.ts';
import { libraryStyles, tokens } from './scripts/build/styles.ts';
import { typefaceSubset } from './scripts/build/typeface.ts';
import { COLOURS } from './src/theme/tokens.ts';

/** The oldest browsers that Carom works in. index.html turns away any that is older. */
const BROWSERS = ['safari16.4', 'ios16.4', 'firefox121', 'chrome111'];

export default defineConfig({
  root: 'src/hosts/web',
  base: './',
  // Its entry for browsers is CommonJS, from which nothing unused can be dropped.
  resolve: { alias: { 'colyseus.js': fileURLToPath(import.meta.resolve('colyseus.js')) } },
  // The development server's search for packages does not read tsconfig/.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  plugins: [
    tokens(),
    libraryStyles(BROWSERS),
    typefaceSubset(),
    preload(),
    securityPolicy(),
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
        // Online play is of no use offline.
        globIgnores: ['**/network-*'],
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
    rolldownOptions: {
      // On a slow machine it would print a table of timings to whoever runs `npm start`.
      checks: { pluginTimings: false },
      output: {
        codeSplitting: {
          groups: [
            // Many small files compress badly, so what nearly every address needs goes in one.
            {
              name: 'arcade',
              test: /src.(contract|hosts.web|ui.mount|catalogue.catalogue|ui.pages.(hooks|built-in))/,
            },
            { name: 'network', test: /node_modules.colyseus/ },
          ],
        },
      },
    },
    modulePreload: { polyfill: false },
  },
});
