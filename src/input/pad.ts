// A pad is any device with a few buttons and no letters. Its buttons stand for a game's own keys.
import type { Channel } from '../contract/channels.js';

/** `back` pauses, and never reaches the game. */
export const PAD = { less: 'PadLess', more: 'PadMore', select: 'PadSelect', back: 'PadBack' };
export const SECOND_SELECT = 'SecondPadSelect';

/** The seats that people play, in order. */
export function seatsOf(channels: readonly Channel[]): number[] {
  return [...new Set(channels.map(({ seat }) => seat))].sort((a, b) => a - b);
}

/** The first person's first pair of keys and first button; and the last person's button. */
export function padKeys(channels: readonly Channel[]): Map<string, string | undefined> {
  const seats = seatsOf(channels);
  const own = channels.filter(({ seat }) => seat === seats[0]);
  const pair =
    own.find((channel) => channel.kind === 'axis') ??
    own.find((channel) => channel.kind === 'encoder');
  const buttons = channels.filter((channel) => channel.kind === 'button');
  const buttonOf = (wanted: number | undefined): string | undefined =>
    buttons.find(({ seat }) => seat === wanted)?.keys[0];
  return new Map([
    [PAD.less, pair?.less[0]],
    [PAD.more, pair?.more[0]],
    [PAD.select, buttonOf(seats[0])],
    [SECOND_SELECT, buttonOf(seats.at(-1))],
  ]);
}
