// A screen may be mounted any way up. Rotation is clockwise, in quarter turns.
import type { Size } from '../../contract/game.js';

export type Matrix = [number, number, number, number, number, number];

/** The size of the picture as the player sees it, and the transform that puts it on the screen. */
export function rotated(screen: Size, quarters: number): { size: Size; matrix: Matrix } {
  const { width, height } = screen;
  const matrices: Matrix[] = [
    [0, 1, -1, 0, width, 0],
    [-1, 0, 0, -1, width, height],
    [0, -1, 1, 0, 0, height],
  ];
  return {
    size: quarters % 2 === 0 ? screen : { width: height, height: width },
    matrix: matrices[quarters - 1] ?? [1, 0, 0, 1, 0, 0],
  };
}

const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

/** For a stick that is fixed to the screen, and so has turned with it. */
export function rotatedKey(code: string, quarters: number): string {
  return ARROWS.includes(code) ? (ARROWS.at(ARROWS.indexOf(code) - quarters) ?? code) : code;
}
