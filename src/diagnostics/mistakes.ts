// Watches someone's own game for mistakes that throw nothing. Each is named once, and the game goes
// on as it would have, since it may be working well enough for its author.
import type { Channel, Inputs } from '../contract/channels.js';
import type { Bot, Emit, Game } from '../contract/game.js';
import { RESERVED_KEYS } from '../input/reserved-keys.js';
import { findUncopyable } from './plain-data.js';

/** Walking a whole state is slow, so it is done only now and then. */
const STEPS_BETWEEN_WALKS = 600;
/** What these give differs from one run to the next. */
const OUTSIDE = [
  {
    owner: Math,
    entry: 'random',
    name: 'Math.random()',
    mend: 'keep a createRandom(seed) in the state',
  },
  { owner: Date, entry: 'now', name: 'Date.now()', mend: 'count ticks in the state' },
];

export type Warn = (warning: string) => void;

/** The same game. `name` is its file or title. After `mostSteps`, it runs at its own speed. */
export function watchForMistakes(game: Game, name: string, warn: Warn, mostSteps = Infinity): Game {
  const warned = new Set<string>();
  const channelNames = new Set<string>();
  let [steps, isInGame] = [0, false];

  function note(mistake: string): void {
    if (!warned.has(mistake)) warn(`${name}: ${mistake}`);
    warned.add(mistake);
  }

  function checkChannel(channel: Channel): void {
    channelNames.add(channel.name);
    const keys =
      'less' in channel ? [channel.less, channel.more] : 'keys' in channel && channel.keys;
    for (const key of [keys || []].flat(2)) {
      const job = RESERVED_KEYS.get(key.replace('Shift+', ''));
      if (job)
        note(`the channel "${channel.name}" never gets ${key}, which ${job}; choose another key`);
    }
  }

  function checkState(state: unknown, entry: string): void {
    const found = findUncopyable(state);
    if (found)
      note(
        `after ${entry}(), ${found}. Replays, the inspector and online play copy the state, and a ` +
          'copy keeps only plain data',
      );
  }

  function withCheckedReads(inputs: Inputs): Inputs {
    return new Proxy(inputs, {
      get(target, key) {
        if (
          typeof key === 'string' &&
          key !== 'toJSON' &&
          !(key in target) &&
          !channelNames.has(key)
        )
          note(
            `step() reads "${key}", which is not one of its channels: ${[...channelNames].join(', ') || 'it has none'}`,
          );
        return Reflect.get(target, key) as unknown;
      },
    });
  }

  function noticingChance<Result>(entry: string, call: () => Result): Result {
    const restores = OUTSIDE.map(({ owner, entry: key, name: called, mend }) => {
      const real = Reflect.get(owner, key) as () => number;
      Reflect.set(owner, key, () => {
        if (isInGame) note(`${entry}() calls ${called}, so its replays will differ; ${mend}`);
        return real();
      });
      return () => Reflect.set(owner, key, real);
    });
    isInGame = true;
    try {
      return call();
    } finally {
      isInGame = false;
      for (const restore of restores) restore();
    }
  }

  function watchedBot(seat: number, seed: number): Bot<unknown> {
    const bot = game.bot?.(seat, seed);
    const rest = 'so it plays nothing. A bot must give its inputs at once';
    if (!bot || bot instanceof Promise) {
      if (bot) note(`bot() is async, ${rest}`);
      return { play: () => ({}) };
    }
    return {
      play(state) {
        const inputs = bot.play(state);
        if (inputs instanceof Promise) note(`its bot's play() is async, ${rest}`);
        return inputs;
      },
    };
  }

  /** Whoever listens to events may do as they like. */
  const outsideGame =
    (emit: Emit): Emit =>
    (...event) => {
      isInGame = false;
      emit(...event);
      isInGame = true;
    };

  const watching: Pick<Game, 'channels' | 'start' | 'step' | 'bot'> = {
    ...(game.bot && { bot: watchedBot }),
    channels(setup) {
      const channels = game.channels(setup);
      channels.forEach(checkChannel);
      return channels;
    },
    start(setup, seed) {
      watching.channels(setup);
      const state = noticingChance('start', () => game.start(setup, seed));
      checkState(state, 'start');
      return state;
    },
    step(state, inputs, emit) {
      if (steps >= mostSteps) return game.step(state, inputs, emit);
      noticingChance('step', () => game.step(state, withCheckedReads(inputs), outsideGame(emit)));
      if (steps++ % STEPS_BETWEEN_WALKS === 0) checkState(state, 'step');
    },
  };
  return Object.create(game, Object.getOwnPropertyDescriptors(watching)) as Game;
}
