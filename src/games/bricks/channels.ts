import type { Channel } from '../../contract/channels.js';
import type { Setup } from './setup.js';

const FIRST_SEAT = { move: 'move1', point: 'point1', serve: 'serve1' };
const SECOND_SEAT = { move: 'move2', point: 'point2', serve: 'serve2' };

export function channelNames(seat: number): typeof FIRST_SEAT {
  return seat === 0 ? FIRST_SEAT : SECOND_SEAT;
}

export function channels({ rules }: Setup): Channel[] {
  return rules.paddles.flatMap(({ keys }, seat): Channel[] => {
    const names = channelNames(seat);
    return [
      { kind: 'axis', name: names.move, seat, label: 'Move', less: keys.left, more: keys.right },
      { kind: 'position', name: names.point, seat, label: 'Move', along: 'x' },
      { kind: 'button', name: names.serve, seat, label: 'Launch', keys: keys.serve, tap: true },
    ];
  });
}
