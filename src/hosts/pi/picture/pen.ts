// Lettering for the Pi's menus. A unit is one pixel of a PiTFT, and more of a larger screen.
import { writeText, type TextStyle } from '../../../contract/drawing.js';
import type { Look, Surface } from '../../../contract/surface.js';

export interface MeasuringSurface extends Surface {
  measureText(text: string): { width: number };
}

export interface Pen {
  surface: Surface;
  write(text: string, x: number, y: number, style: TextStyle): void;
  /** Breaks text into at most `mostLines` lines. The last takes whatever is left. */
  wrap(text: string, size: number, width: number, mostLines: number): string[];
}

export function createPen(surface: MeasuringSurface, look: Look): Pen {
  return {
    surface,
    write: (text, x, y, style) => writeText(surface, look, text, x, y, style),
    wrap(text, size, width, mostLines) {
      surface.font = `400 ${size}px ${look.font}`;
      const lines: string[] = [];
      for (const word of text.split(' ')) {
        const longer = `${lines.at(-1)} ${word}`;
        const joins =
          lines.length === mostLines ||
          (lines.length > 0 && surface.measureText(longer).width <= width);
        if (joins) lines[lines.length - 1] = longer;
        else lines.push(word);
      }
      return lines;
    },
  };
}
