// An action is what one key or button does: it presses a button channel, or pushes an axis or an
// encoder one way. Every input source comes down to actions, and to events for the readers.
import type { AxisChannel, ButtonChannel, Channel, EncoderChannel } from '../contract/channels.js';

export type Arrow = 'left' | 'right' | 'up' | 'down';

export interface Action {
  channel: AxisChannel | EncoderChannel | ButtonChannel;
  /** A button's is 1. */
  sign: 1 | -1;
  keys: readonly string[];
  /** Which way it goes on the screen. A button has one only if an arrow key presses it. */
  arrow: Arrow | undefined;
}

const ARROWS: readonly Arrow[] = ['left', 'right', 'up', 'down'];
const OPPOSITES = { left: 'right', right: 'left', up: 'down', down: 'up' } as const;

export function actionsOf(channels: readonly Channel[]): Action[] {
  return channels.flatMap((channel): Action[] => {
    if (channel.kind === 'button')
      return [{ channel, sign: 1, keys: channel.keys, arrow: arrowAmong(channel.keys) }];
    if (!('less' in channel)) return [];
    const arrow = arrowOfMore(channel, channels);
    return [
      { channel, sign: -1, keys: channel.less, arrow: OPPOSITES[arrow] },
      { channel, sign: 1, keys: channel.more, arrow },
    ];
  });
}

function arrowAmong(keys: readonly string[]): Arrow | undefined {
  return ARROWS.find((arrow) => keys.some((key) => key.toLowerCase().endsWith(`arrow${arrow}`)));
}

/** Without `along`, it runs as its arrow keys do, or else as its seat's positions, in order. */
function arrowOfMore(channel: AxisChannel | EncoderChannel, all: readonly Channel[]): Arrow {
  const own = all.filter(({ seat }) => seat === channel.seat);
  const place = own.filter(({ kind }) => kind === channel.kind).indexOf(channel);
  const position = own.filter((each) => each.kind === 'position')[place];
  const declared = channel.kind === 'axis' ? channel.along : undefined;
  const along = declared ?? position?.along ?? (place === 1 ? 'y' : 'x');
  return (declared ? undefined : arrowAmong(channel.more)) ?? (along === 'x' ? 'right' : 'down');
}
