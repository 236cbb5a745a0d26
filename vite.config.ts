import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

export default defineConfig({
  root: 'src/hosts/web',
  base: './',
  plugins: [compression()],
  build: { outDir: '../../../dist/page', emptyOutDir: true, modulePreload: { polyfill: false } },
});
