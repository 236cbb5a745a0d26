// Draws a launcher on a canvas, and shows that on a framebuffer.
import type { CanvasMaker } from '../../platform/node/canvas.js';
import type { Framebuffer } from './devices/framebuffer.js';
import { drawScene, type Scene } from './picture/scene.js';
import { rotated } from './rotation.js';

/** Returns how many bytes went to the screen. */
export type Display = (scene: Scene) => number;

export function createDisplay(
  framebuffer: Framebuffer,
  createCanvas: CanvasMaker,
  quarters: number,
): Display {
  const canvas = createCanvas(framebuffer.size.width, framebuffer.size.height);
  const context = canvas.getContext('2d');
  const { size, matrix } = rotated(framebuffer.size, quarters);
  return (scene) => {
    context.setTransform(...matrix);
    drawScene(context, size, scene);
    return framebuffer.show(canvas.data());
  };
}
