import type { OptionValues } from './options.js';

/** The part of Canvas 2D that games draw with, so that any canvas, on any host, will do. */
export interface Surface {
  fillStyle: string | object;
  strokeStyle: string | object;
  globalAlpha: number;
  lineWidth: number;
  lineCap: 'butt' | 'round' | 'square';
  lineJoin: 'bevel' | 'miter' | 'round';
  font: string;
  textAlign: 'center' | 'end' | 'left' | 'right' | 'start';
  textBaseline: 'alphabetic' | 'bottom' | 'hanging' | 'ideographic' | 'middle' | 'top';
  save(): void;
  restore(): void;
  translate(x: number, y: number): void;
  scale(x: number, y: number): void;
  rotate(angle: number): void;
  beginPath(): void;
  closePath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  arc(x: number, y: number, radius: number, from: number, to: number): void;
  rect(x: number, y: number, width: number, height: number): void;
  roundRect(x: number, y: number, width: number, height: number, radius: number): void;
  fill(): void;
  stroke(): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  fillText(text: string, x: number, y: number, maxWidth?: number): void;
  clip(): void;
  drawImage(image: object, x: number, y: number, width: number, height: number): void;
}

/** How a game is shown. It is never recorded, hashed or sent. */
export interface Look {
  /** The width of one screen pixel, in field units. */
  pixel: number;
  /** A CSS font family. */
  font: string;
  /** The size of the smallest text that can be read on this screen, in field units. */
  leastText?: number;
  /** The best of the game's feat so far. */
  best: number;
  options: OptionValues;
  /** The player's own picture, for `drawImage`. */
  picture?: { width: number; height: number };
  /** Whether the player wants high contrast, with nothing that is only decoration. */
  isHighContrast?: boolean;
  /** Draws the whole field by `draw`, or copies what that last drew if nothing in `key` has changed. */
  drawStill?: (key: readonly unknown[], draw: (surface: Surface) => void) => void;
  /** A game calls this just before it draws its balls, so that no effect can hide one. */
  drawEffects?: (surface: Surface) => void;
  /** Where paddles have just been struck. `force` dies away from 1. */
  blows?: readonly { x: number; y: number; force: number }[];
}
