// How a game for two at one screen is played from two.
import type { Channel } from '../contract/channels.js';
import type { Playable } from '../contract/game.js';
import { initialValues, type Option, type OptionValues } from '../contract/options.js';
import { otherSide, type Side } from '../contract/seats.js';
import { configure, optionsOf, resolveOptions, selectLevels } from '../session/configure.js';
import type { Choices } from './protocol.js';

const LEVEL = 'level';

export interface Seating {
  /** The options that the two must agree on. */
  shared: readonly Option[];
  /** Each shared option has a good value in these, whatever was in `choices`. */
  valuesOf(choices: Readonly<Record<string, unknown>>): OptionValues;
  playableOf(choices: Choices): Playable;
  /** Option values for playing `side` alone, which gives it both sets of keys and the whole screen. */
  alone(side: Side): OptionValues;
  nameOf(side: Side): string;
  /** The same choices, on the next level if there is one. */
  afterWin(choices: Choices): Choices;
}

/** Neither player may resize the court under the other. */
export function channelsOnWire({ game, setup }: Playable, side: Side): Channel[] {
  return game
    .channels(setup)
    .filter(({ seat, kind }) => seat === side && kind !== 'setting' && kind !== 'encoder');
}

export function seatingOf(base: Playable): Seating {
  const options = optionsOf(base);
  const seatOptions = options.filter(({ values }) => values.includes('person'));
  const people = Object.fromEntries(seatOptions.map(({ name }) => [name, 'person']));
  const usual = { ...initialValues(options), ...people };
  const levels = base.game.levels?.titles(base.setup).map((_, at) => at + 1) ?? [];
  const shared = [
    ...(levels.length > 0
      ? [
          {
            name: LEVEL,
            label: 'Level',
            affects: 'rules',
            values: levels,
            initial: 1,
            isMain: true,
          } as const,
        ]
      : []),
    ...options.filter((option) => option.affects === 'rules' && !seatOptions.includes(option)),
  ];

  function findSeat(side: Side): Option {
    const option = seatOptions.find(({ name }) => {
      const { game, setup } = configure(base, { ...usual, [name]: 'medium' });
      return game.computerSeats?.(setup).includes(side);
    });
    if (!option) throw new Error('this game is not for two');
    return option;
  }
  const seats = [findSeat(0), findSeat(1)] as const;
  const valuesOf: Seating['valuesOf'] = (choices) => resolveOptions(shared, choices).values;

  return {
    shared,
    valuesOf,
    playableOf(choices) {
      const { [LEVEL]: level, ...values } = valuesOf(choices);
      const playable = configure(base, { ...usual, ...values });
      return typeof level === 'number' ? selectLevels(playable, level - 1, level - 1) : playable;
    },
    alone: (side) => ({ ...people, [seats[otherSide(side)].name]: 'medium' }),
    nameOf: (side) => seats[side].label,
    afterWin(choices) {
      const level = Number(valuesOf(choices)[LEVEL]);
      return level < levels.length ? { ...choices, [LEVEL]: level + 1 } : choices;
    },
  };
}
