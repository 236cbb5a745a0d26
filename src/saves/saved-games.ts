// The games that were left unfinished. There may be several: for other options, or at other levels.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { wholeBetween } from '../contract/schemas.js';
import { MOST_TICKS, type Track } from '../session/recording.js';
import { packNumbers, readNumbers } from '../session/varints.js';
import { openRecord, type RecordFormat, type Trouble } from './record.js';
import type { Store } from './store.js';

const count = wholeBetween(0, Number.MAX_SAFE_INTEGER);
const seed = wholeBetween(0, 0xffff_ffff);
const ticks = wholeBetween(0, MOST_TICKS);
const standing = v.object({ score: v.number(), lives: v.optional(v.number()) });

// The bulky parts are text, so that saving one game does not walk through all the others.
const savedGame = v.object({
  /** The same through all the levels of one game. It names the game's entry in the top ten. */
  run: v.number(),
  /** As they were when it began. */
  options: v.record(v.string(), v.unknown()),
  /** Counted from 0. */
  level: count,
  levelId: v.optional(v.string()),
  /** The score and lives with which that level was entered. */
  entered: v.optional(standing),
  scores: v.optional(v.array(v.number())),
  /** An assist that came on `late` ended the game's ranking there. */
  assisted: v.optional(v.picklist(['throughout', 'late'])),
  /** The tick at which it was taken over from a replay. */
  practiceFrom: v.optional(ticks),
  /** As JSON. */
  setup: v.string(),
  seed,
  ticks,
  tracks: v.array(v.object({ name: v.string(), changes: v.string() })),
  /** Of the state that those inputs lead to. Version 1 had none. */
  hash: v.optional(v.string()),
});

export type SavedGame = v.InferOutput<typeof savedGame>;

const numbers = v.array(v.pipe(v.number(), v.integer()));
const version1 = v.nullable(
  v.object({
    level: count,
    options: v.record(v.string(), v.unknown()),
    setup: v.unknown(),
    seed,
    ticks,
    tracks: v.array(v.object({ name: v.string(), ticks: numbers, values: numbers })),
  }),
);

function fromVersion1(value: unknown): SavedGame[] {
  const game = v.parse(version1, value);
  if (!game) return [];
  const { options, ...played } = game;
  const { assisted, ...chosen } = options;
  return [
    {
      ...played,
      // Each level of a run had the next seed.
      run: (game.seed - game.level - 1) >>> 0,
      options: chosen,
      ...(assisted !== undefined && { assisted: 'throughout' }),
      setup: packSetup(game.setup),
      tracks: packTracks(game.tracks),
    },
  ];
}

/** The one played last comes first. */
export const SAVED_GAMES: RecordFormat<SavedGame[]> = {
  version: 2,
  schema: v.array(savedGame),
  migrations: { 1: fromVersion1 },
  merge(here, there) {
    const kept = withoutOvertaken(here, there);
    const identities = new Set(kept.map(identityOf));
    const offered = withoutOvertaken(there, here);
    return [...kept, ...offered.filter((game) => !identities.has(identityOf(game)))];
  },
};

/**
 * A backup may hold an earlier or a later moment of a game that is here. Where one side holds both
 * moments, they are two games, as when two tabs go on from one.
 */
function withoutOvertaken(games: SavedGame[], others: SavedGame[]): SavedGame[] {
  return games.filter((game) => {
    const isLater = (other: SavedGame): boolean => leadsTo(game, other);
    return !others.some(isLater) || games.some(isLater);
  });
}

function leadsTo(earlier: SavedGame, later: SavedGame): boolean {
  const levelsOn = later.level - earlier.level;
  return (
    earlier.run === later.run &&
    earlier.practiceFrom === later.practiceFrom &&
    // In a course each level has the next seed. "Play again" takes a new one, and is another game.
    [0, levelsOn].includes((later.seed - earlier.seed) >>> 0) &&
    (levelsOn || later.ticks - earlier.ticks) > 0
  );
}

function identityOf({ run, level, ticks, hash, options }: SavedGame): string {
  return JSON.stringify([run, level, ticks, hash, options]);
}

export interface SavedGames {
  refresh(): Promise<void>;
  readonly all: readonly SavedGame[];
  /**
   * Puts `next` first, in place of `former`, and either may be missing. Two tabs that go on from
   * the same game therefore each keep their own.
   */
  replace(former: SavedGame | undefined, next: SavedGame | undefined): Promise<void>;
}

export function openSavedGames(
  store: Store,
  name: string,
  report: (trouble: Trouble) => void,
): SavedGames {
  const record = openRecord(store, `underway/${name}`, SAVED_GAMES, report);
  let all: SavedGame[] = [];
  /** What storage has yet to take, or has refused, by identity. `undefined` is a game that is gone. */
  const unsaved = new Map<string, SavedGame | undefined>();

  return {
    async refresh() {
      const before = [...unsaved];
      const stored = await record.load();
      if (stored) all = withChanges(stored, new Map([...before, ...unsaved]));
    },
    get all() {
      return all;
    },
    async replace(former, next) {
      if (former) unsaved.set(identityOf(former), undefined);
      if (next) {
        unsaved.delete(identityOf(next));
        unsaved.set(identityOf(next), next);
      }
      const changes = new Map(unsaved);
      all = withChanges(all, changes);
      if (!(await record.save((stored = []) => withChanges(stored, changes)))) return;
      for (const [identity, game] of changes)
        if (unsaved.get(identity) === game) unsaved.delete(identity);
    },
  };
}

function withChanges(games: SavedGame[], changes: Map<string, SavedGame | undefined>): SavedGame[] {
  const added = [...changes.values()].filter((game) => game !== undefined).reverse();
  return [...added, ...games.filter((game) => !changes.has(identityOf(game)))];
}

/** A game that needs no set-up has none, which JSON can say only of a field. */
export function packSetup(setup: unknown): string {
  return JSON.stringify({ setup });
}

export function unpackSetup(text: string): unknown {
  return v.parse(v.object({ setup: v.optional(v.unknown()) }), JSON.parse(text)).setup;
}

/** Each change is its tick and its value, as steps from the change before. */
export function packTracks(tracks: readonly Track[]): SavedGame['tracks'] {
  return tracks.map(({ name, ticks, values }) => {
    const steps: number[] = [];
    for (let at = 0; at < ticks.length; at++)
      steps.push(
        (ticks[at] ?? 0) - (ticks[at - 1] ?? 0),
        (values[at] ?? 0) - (values[at - 1] ?? 0),
      );
    return { name, changes: toBase64(new Uint8Array(packNumbers(steps))) };
  });
}

export function unpackTracks(tracks: SavedGame['tracks']): Track[] {
  return tracks.map(({ name, changes }) => {
    const steps = readNumbers(fromBase64(changes));
    const track: Track<number[]> = { name, ticks: [], values: [] };
    while (steps.bytesLeft > 0) {
      track.ticks.push((track.ticks.at(-1) ?? 0) + steps.next());
      track.values.push((track.values.at(-1) ?? 0) + steps.next());
    }
    return track;
  });
}
