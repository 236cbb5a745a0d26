// An error in someone's own game says whose it is, which entry threw it, and on which line.
import type { Game } from '../contract/game.js';

const CAROMS_OWN_FRAME = /\/dist\/(physics|contract|session|diagnostics)\//;
/** V8 starts each line of a stack with "at", and other engines put an @ in it. */
const STACK_FRAME = /(?<=^\s+at ).*|^[^\s@]*@.*/gm;
const ENTRIES = ['channels', 'start', 'step', 'status', 'fingerprint', 'draw'];

export class GameFault extends Error {}

/** `name` is the game's file or title. */
export function callEntry(name: string, owner: object, entry: string, given: unknown[]): unknown {
  try {
    return Reflect.apply(Reflect.get(owner, entry) as () => unknown, owner, given);
  } catch (cause) {
    throw new GameFault(`${name}: ${entry}() threw ${describeThrow(cause)}`, { cause });
  }
}

/** The same game, whose every throw is a `GameFault`. */
export function nameFaults(game: Game, name: string): Game {
  const named = Object.create(game) as Game;
  for (const entry of ENTRIES)
    Object.defineProperty(named, entry, {
      value: (...given: unknown[]) => callEntry(name, game, entry, given),
    });
  return named;
}

export function describeThrow(error: unknown): string {
  if (error instanceof GameFault) return error.message;
  const frames = (error instanceof Error && error.stack?.match(STACK_FRAME)) || [];
  const frame = frames.find((each) => !CAROMS_OWN_FRAME.test(each));
  return frame ? `${String(error)}, at ${frame}` : String(error);
}
