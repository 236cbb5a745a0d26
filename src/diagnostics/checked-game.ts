// Someone's own game, with all that it returns checked. An error in it names its file, its entry and its line.
import * as v from 'valibot';
import type { Channel, Inputs } from '../contract/channels.js';
import type { Bot, Game } from '../contract/game.js';
import type { Inspection } from '../contract/inspection.js';
import { callEntry } from './faults.js';

const NEEDED = ['channels', 'start', 'step', 'status', 'fingerprint', 'draw'];

const value = v.union([v.string(), v.number()]);
const keys = v.array(v.string());
const along = v.picklist(['x', 'y']);
const channel = v.variant('kind', [
  v.object({ kind: v.picklist(['axis', 'encoder']), less: keys, more: keys }),
  v.object({ kind: v.picklist(['position', 'press', 'flick']), along }),
  v.object({ kind: v.literal('button'), keys }),
  v.object({ kind: v.picklist(['dial', 'setting', 'choice']) }),
]);
const option = v.object({
  name: v.string(),
  affects: v.picklist(['rules', 'look', 'live']),
  initial: value,
  values: v.array(value),
});

/** What the entries must return. */
const RESULTS: Readonly<Record<string, v.GenericSchema>> = {
  channels: v.array(v.intersect([v.object({ name: v.string(), seat: v.number() }), channel])),
  status: v.object({
    field: v.object({ width: v.number(), height: v.number() }),
    phase: v.picklist(['serving', 'playing', 'ending', 'over']),
    scores: v.array(v.number()),
  }),
  fingerprint: v.array(v.number()),
  bot: v.object({ play: v.function() }),
  play: v.record(v.string(), v.optional(v.pipe(v.number(), v.integer()))),
  inspect: v.object({ world: v.object({}), nameBody: v.function() }),
  nameBody: v.optional(
    v.object({ name: v.string(), role: v.picklist(['paddle', 'brick', 'obstacle', 'boundary']) }),
  ),
  list: v.array(option),
};

export function checkGame(game: Game, file: string): Game {
  const lacking = [
    ...NEEDED.filter((entry) => !hasFunction(game, entry)),
    ...['list', 'apply'].flatMap((entry) =>
      game.options && !hasFunction(game.options, entry) ? `options.${entry}()` : [],
    ),
  ];
  if (lacking.length > 0) throw new Error(`${file}: its game lacks ${lacking.join(', ')}`);

  const channelNames = new Set<string>();

  function check(entry: string, result: unknown): unknown {
    // An async bot is named by the watch for mistakes.
    if (result instanceof Promise && (entry === 'bot' || entry === 'play')) return result;
    const schema = RESULTS[entry];
    const [issue] = (schema && v.safeParse(schema, result, { abortEarly: true }).issues) ?? [];
    if (issue) {
      const part = v.getDotPath(issue) ?? 'result';
      throw new Error(`${file}: ${entry}() gave a bad ${part}: ${issue.message}`);
    }
    if (entry === 'channels') for (const { name } of result as Channel[]) channelNames.add(name);
    const stray =
      entry === 'play' && Object.keys(result as Inputs).find((name) => !channelNames.has(name));
    if (stray)
      throw new Error(
        `${file}: play() gave "${stray}", which is not one of its channels: ${[...channelNames].join(', ')}`,
      );
    return entry === 'bot' || entry === 'inspect'
      ? checked(result as Bot<unknown> | Inspection)
      : result;
  }

  function checked<Owner extends object>(owner: Owner): Owner {
    const wrapped = Object.create(owner) as Record<string, unknown>;
    for (const entry of [...Object.keys(RESULTS), ...Object.keys(owner)]) {
      if (!hasFunction(owner, entry)) continue;
      const run = (...given: unknown[]): unknown =>
        check(entry, callEntry(file, owner, entry, given));
      Object.defineProperty(wrapped, entry, { value: run, configurable: true });
    }
    return wrapped as Owner;
  }

  return Object.defineProperty(checked(game), 'options', {
    value: game.options && checked(game.options),
  });
}

function hasFunction(owner: object, entry: string): boolean {
  return typeof Reflect.get(owner, entry) === 'function';
}
