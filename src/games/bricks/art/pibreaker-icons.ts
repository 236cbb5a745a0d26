import { fillCircle, strokeLines, fillPolygon } from '../../../contract/drawing.js';
import type { Icons } from './icons.js';

export const PIBREAKER_ICONS: Icons = {
  freeze: {
    label: 'Freeze',
    colour: '#8fe3ff',
    draw(surface, ink) {
      for (let arm = 0; arm < 6; arm++) {
        strokeLines(
          surface,
          [
            [0, 0, 0, -11],
            [-3, -9.5, 0, -6.5, 3, -9.5],
          ],
          ink,
          1.9,
        );
        surface.rotate(Math.PI / 3);
      }
    },
  },
  multiplier: {
    label: 'Double points',
    colour: '#ffd53d',
    draw(surface, ink) {
      const two = [1.5, -4.5, 3, -7, 6, -7.8, 9, -6.8, 10, -4, 8.8, -1, 1.5, 7.5, 10.5, 7.5];
      strokeLines(surface, [[-10.5, -2, -3.5, 5], [-10.5, 5, -3.5, -2], two], ink, 2.7);
    },
  },
  large: {
    label: 'Large paddle',
    colour: '#7cf0a5',
    draw(surface, ink) {
      const arrows = [
        [-10, -3, 10, -3],
        [-6, -7.5, -10.5, -3, -6, 1.5],
        [6, -7.5, 10.5, -3, 6, 1.5],
      ];
      strokeLines(surface, arrows, ink, 2.4);
      strokeLines(surface, [[-9, 8, 9, 8]], ink, 4);
    },
  },
  spike: {
    label: 'Spike',
    colour: '#ff4757',
    isBare: true,
    draw(surface, ink) {
      fillPolygon(
        surface,
        [-15, -13, 15, -13, 15, -7, 11, 11, 6, -5, 0, 15, -6, -5, -11, 11, -15, -7],
        ink,
      );
    },
  },
  scatter: {
    label: 'Scatter shot',
    colour: '#e2a8ff',
    draw(surface, ink) {
      fillCircle(surface, 0, -5.8, 4.6, ink);
      fillCircle(surface, -6.4, 5.2, 4.6, ink);
      fillCircle(surface, 6.4, 5.2, 4.6, ink);
    },
  },
};
