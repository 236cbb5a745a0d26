// An X screen with no monitor, for a browser that cannot run without one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createCanvas } from '@napi-rs/canvas';

/** Xvfb keeps the screen's pixels in `folder`, at the end of a file, as blue, green, red and a spare. */
export async function startScreen(folder: string, width: number, height: number) {
  const words = ['-displayfd', '1', '-nolisten', 'tcp', '-fbdir', folder];
  const child = spawn('Xvfb', [...words, '-screen', '0', `${width}x${height}x24`], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(createInterface(child.stdout), 'line');

  function screenshot() {
    const pixels = readFileSync(join(folder, 'Xvfb_screen0')).subarray(-4 * width * height);
    const context = createCanvas(width, height).getContext('2d');
    const image = context.createImageData(width, height);
    for (let at = 0; at < pixels.length; at += 4)
      image.data.set([pixels[at + 2], pixels[at + 1], pixels[at], 255], at);
    context.putImageData(image, 0, 0);
    return context.canvas.encode('png');
  }

  return { child, display: `:${number}`, screenshot };
}
