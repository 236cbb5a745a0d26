import type { Channel } from '../../contract/channels.js';
import { computerSeats as seatedComputers } from '../../contract/seats.js';
import type { Mechanisms } from './mechanism.js';
import { skippingOf } from './revisions.js';
import type { PaddleRules } from './rules.js';
import type { Setup } from './setup.js';

const FIRST_SEAT = { move: 'move1', point: 'point1', serve: 'serve1', fire: 'fire1' };
const SECOND_SEAT = { move: 'move2', point: 'point2', serve: 'serve2', fire: 'fire2' };
export const WAYS_OUT = { skip: 'skip', remove: 'remove', x: 'pickX', y: 'pickY' };

export function channelNames(seat: number): typeof FIRST_SEAT {
  return seat === 0 ? FIRST_SEAT : SECOND_SEAT;
}

export function computerSeats({ seats }: Setup): number[] {
  return seats ? seatedComputers({ seats }) : [];
}

export function channels(setup: Setup, mechanisms: Mechanisms): Channel[] {
  const { paddles, powerUps } = setup.rules;
  const hasFire = Object.values(powerUps).some(
    ({ power }) => power && mechanisms.get(power.kind)?.usesFire,
  );
  const own = paddles.flatMap((paddle, seat) => paddleChannels(setup, paddle, seat, hasFire));
  if (!skippingOf(setup.rules)) return own;
  const inMenu = { kind: 'button', seat: 0, isInMenu: true } as const;
  const label = 'Remove a brick';
  return [
    ...own,
    { ...inMenu, name: WAYS_OUT.skip, label: 'Skip level', keys: ['KeyN'] },
    { ...inMenu, name: WAYS_OUT.remove, label, keys: ['KeyB'] },
    { kind: 'press', name: WAYS_OUT.x, seat: 0, label, along: 'x' },
    { kind: 'press', name: WAYS_OUT.y, seat: 0, label, along: 'y' },
  ];
}

/** Someone playing beside the computer gets both sets of keys, and the whole screen. */
function paddleChannels(
  setup: Setup,
  paddle: PaddleRules,
  seat: number,
  hasFire: boolean,
): Channel[] {
  const { paddles, field } = setup.rules;
  const isAlone = paddles.length - computerSeats(setup).length < 2;
  const keysFor = (part: keyof PaddleRules['keys']): string[] => [
    ...new Set((isAlone ? [paddle, ...paddles] : [paddle]).flatMap(({ keys }) => keys[part])),
  ];
  const isBottom = paddle.edge === 'bottom';
  const [from, to] = isBottom ? [field.height / 2, Infinity] : [-Infinity, field.height / 2];
  const zone = isAlone ? undefined : ({ along: 'y', from, to, hasMouse: isBottom } as const);
  const label = isAlone ? 'Move' : isBottom ? 'Bottom' : 'Top';
  const names = channelNames(seat);
  const button = { kind: 'button', seat, label: 'Launch', keys: keysFor('serve') } as const;
  return [
    { kind: 'axis', name: names.move, seat, label, less: keysFor('left'), more: keysFor('right') },
    { kind: 'position', name: names.point, seat, label, along: 'x', zone },
    { ...button, name: names.serve, tap: true },
    ...(hasFire ? [{ ...button, name: names.fire, hold: true }] : []),
  ];
}
