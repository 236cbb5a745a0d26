import type { Channel } from '../../contract/channels.js';
import { otherSide, SIDES, type Side } from '../../contract/sides.js';
import { SEATS } from './seats.js';
import { batLength, type Setup } from './setup.js';

export const NAMES = [
  { move: 'move1', point: 'point1', serve: 'serve1' },
  { move: 'move2', point: 'point2', serve: 'serve2' },
] as const;

export const SIDE_NAMES = [SEATS[0].name, SEATS[1].name] as const;

export function isPerson({ rules, seats }: Setup, side: Side): boolean {
  return seats[side] === 'person' && !rules.sides[side].isMachine;
}

export function channels(setup: Setup): Channel[] {
  const sides = SIDES.filter((side) => !setup.rules.sides[side].isMachine);
  return [...sides.flatMap((side) => batChannels(setup, side)), ...courtChannels(setup)];
}

/** Someone playing alone gets both sets of keys, and the whole screen. */
function batChannels(setup: Setup, seat: Side): Channel[] {
  const { sides, court } = setup.rules;
  const reach = (court.most.height - batLength(setup.rules, seat)) / 2;
  const isAlone = !isPerson(setup, otherSide(seat));
  const keys = (isAlone ? [seat, otherSide(seat)] : [seat]).map((side) => sides[side].keys);
  const half =
    seat === 0 ? { from: -Infinity, to: court.centreX } : { from: court.centreX, to: Infinity };
  const label = isAlone ? 'Move' : `${SIDE_NAMES[seat]} bat`;
  const names = NAMES[seat];
  return [
    {
      kind: 'axis',
      name: names.move,
      seat,
      label,
      less: keys.flatMap(({ up }) => up),
      more: keys.flatMap(({ down }) => down),
    },
    {
      kind: 'position',
      name: names.point,
      seat,
      label,
      along: 'y',
      zone: isAlone ? undefined : { ...half, hasMouse: seat === 1 },
      sweep: { from: court.centreY - reach, to: court.centreY + reach },
    },
    {
      kind: 'button',
      name: names.serve,
      seat,
      label: 'Serve',
      keys: ['Enter', 'Space', ...sides[seat].keys.serve],
      tap: true,
    },
  ];
}

/** They are shared, and go through the first seat that a person plays. */
function courtChannels(setup: Setup): Channel[] {
  const seat = SIDES.find((side) => isPerson(setup, side));
  if (setup.rules.court.setBy === 'nobody' || seat === undefined) return [];
  const label = 'Resize';
  return [
    {
      kind: 'encoder',
      name: 'widen',
      seat,
      label,
      less: ['Shift+ArrowLeft'],
      more: ['Shift+ArrowRight'],
    },
    {
      kind: 'encoder',
      name: 'heighten',
      seat,
      label,
      less: ['Shift+ArrowDown'],
      more: ['Shift+ArrowUp'],
    },
    { kind: 'setting', name: 'width', seat, label },
    { kind: 'setting', name: 'height', seat, label },
  ];
}
