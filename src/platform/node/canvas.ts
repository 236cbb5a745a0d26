// Canvas 2D outside a browser, with a font of its own, since a small machine may have none.
import { createRequire } from 'node:module';
import type { Canvas } from '@napi-rs/canvas';
import { missingPackage } from './errors.js';

export const FONT = 'Rubik, sans-serif';

export type CanvasMaker = (width: number, height: number) => Canvas;

export async function loadCanvas(): Promise<CanvasMaker> {
  const { createCanvas, GlobalFonts } = await import('@napi-rs/canvas').catch(
    missingPackage('drawing', '@napi-rs/canvas'),
  );
  for (const weight of [400, 700]) {
    const file = `@fontsource/rubik/files/rubik-latin-${weight}-normal.woff2`;
    GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), 'Rubik');
  }
  return createCanvas;
}
