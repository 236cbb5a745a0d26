import type { Channel } from '../../contract/channels.js';
import { SIDES } from '../../contract/sides.js';

type Part = 'pressX' | 'pressY' | 'flickX' | 'flickY' | 'turn' | 'dial' | 'select' | 'back';

const namesFor = (seat: number): Record<Part, string> => ({
  pressX: `pressX${seat}`,
  pressY: `pressY${seat}`,
  flickX: `flickX${seat}`,
  flickY: `flickY${seat}`,
  turn: `turn${seat}`,
  dial: `dial${seat}`,
  select: `select${seat}`,
  back: `back${seat}`,
});

export const NAMES = [namesFor(1), namesFor(2)] as const;

/** Both seats have the same keys and pointer, and only the one whose turn it is is heard. */
export const CHANNELS: readonly Channel[] = SIDES.flatMap((seat): Channel[] => {
  const names = NAMES[seat];
  return [
    { kind: 'press', name: names.pressX, seat, label: 'Move', along: 'x' },
    { kind: 'press', name: names.pressY, seat, label: 'Move', along: 'y' },
    { kind: 'flick', name: names.flickX, seat, label: 'Move', along: 'x' },
    { kind: 'flick', name: names.flickY, seat, label: 'Move', along: 'y' },
    {
      kind: 'axis',
      name: names.turn,
      seat,
      label: 'Pick and aim',
      less: ['KeyA', 'ArrowLeft'],
      more: ['KeyD', 'ArrowRight'],
    },
    { kind: 'dial', name: names.dial, seat, label: 'Pick and aim' },
    { kind: 'button', name: names.select, seat, label: 'Next', keys: ['Enter', 'Space'] },
    { kind: 'button', name: names.back, seat, label: 'Back', keys: ['Backspace'] },
  ];
});
