// How a game for several people at one screen is played from a screen each.
import type { Channel } from '../contract/channels.js';
import type { Playable } from '../contract/game.js';
import { initialValues, type Option, type OptionValues } from '../contract/options.js';
import { seatsOf, type Occupant } from '../contract/seats.js';
import { configure, optionsOf, resolveOptions, selectLevels } from '../session/configure.js';
import type { Choices } from './protocol.js';

const LEVEL = 'level';

export interface Seating {
  seatCount: number;
  /** The options that the players must agree on. */
  shared: readonly Option[];
  /** Each shared option has a good value in these, whatever was in `choices`. */
  valuesOf(choices: Readonly<Record<string, unknown>>): OptionValues;
  playableOf(choices: Choices): Playable;
  /** Option values for playing `seat` alone, which gives it every set of keys and the whole screen. */
  alone(seat: number): OptionValues;
  nameOf(seat: number): string;
  /** The same choices, on the next level if there is one. */
  afterWin(choices: Choices): Choices;
}

/** No player may resize the court under another. */
export function channelsOnWire({ game, setup }: Playable, seat: number): Channel[] {
  return game
    .channels(setup)
    .filter(({ seat: owner, kind }) => owner === seat && kind !== 'setting' && kind !== 'encoder');
}

export function seatingOf(base: Playable): Seating {
  const options = optionsOf(base);
  const seats = seatsOf(base);
  const seatedAs = (who: (seat: number) => Occupant): OptionValues =>
    Object.fromEntries(seats.flatMap(({ option }, seat) => (option ? [[option, who(seat)]] : [])));
  const people = seatedAs(() => 'person');
  const usual = { ...initialValues(options), ...people };
  const levels = base.game.levels?.titles(base.setup).map((_, at) => at + 1) ?? [];
  const levelOption = { name: LEVEL, label: 'Level', values: levels, initial: 1, isMain: true };
  const shared = [
    ...(levels.length > 0 ? [{ ...levelOption, affects: 'rules' } as const] : []),
    ...options.filter(({ name, affects }) => affects === 'rules' && !(name in people)),
  ];
  const valuesOf: Seating['valuesOf'] = (choices) => resolveOptions(shared, choices).values;

  return {
    seatCount: seats.length,
    shared,
    valuesOf,
    playableOf(choices) {
      const { [LEVEL]: level, ...values } = valuesOf(choices);
      const playable = configure(base, { ...usual, ...values });
      return typeof level === 'number' ? selectLevels(playable, level - 1, level - 1) : playable;
    },
    alone: (own) => seatedAs((seat) => (seat === own ? 'person' : 'medium')),
    nameOf: (seat) => seats[seat]?.name ?? '',
    afterWin(choices) {
      const level = Number(valuesOf(choices)[LEVEL]);
      return level < levels.length ? { ...choices, [LEVEL]: level + 1 } : choices;
    },
  };
}
