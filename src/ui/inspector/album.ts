// The snapshots of every game that this page has inspected. They last until the page closes.
import type { Playable } from '../../contract/game.js';
import type { Look } from '../../contract/surface.js';
import type { Collision } from '../../inspector/collision.js';
import type { Recording } from '../../session/recording.js';
import { guardLeaving } from '../leave-guard.js';

/** One game's snapshots, with all that it takes to draw them after the game has gone. */
export interface Roll {
  playable: Playable;
  recording: Recording;
  look: () => Look;
  snapshots: Collision[];
}

export interface Album {
  /** Those that have any snapshots, oldest first. */
  readonly rolls: readonly Roll[];
  readonly size: number;
  /** The roll for a recording, which is begun if it has none. */
  rollFor(game: Omit<Roll, 'snapshots'>): Roll;
  markSaved(collisions: readonly Collision[]): void;
  clear(): void;
}

/** `signal` ends its watch over what is unsaved. */
export function createAlbum(signal: AbortSignal): Album {
  let rolls: Roll[] = [];
  const saved = new WeakSet<Collision>();
  const all = (): Collision[] => rolls.flatMap(({ snapshots }) => snapshots);
  const question = (): string | undefined =>
    all().every((each) => saved.has(each)) ? undefined : 'Some snapshots are not saved. Leave?';
  guardLeaving({ livesIn: 'page', question }, signal);
  const filled = (): Roll[] => rolls.filter(({ snapshots }) => snapshots.length > 0);

  return {
    get rolls() {
      return filled();
    },
    get size() {
      return all().length;
    },
    rollFor(game) {
      const known = rolls.find(({ recording }) => recording === game.recording);
      if (known) return known;
      const roll = { ...game, snapshots: [] };
      rolls = [...filled(), roll];
      return roll;
    },
    markSaved: (collisions) => collisions.forEach((each) => saved.add(each)),
    clear: () => rolls.forEach(({ snapshots }) => snapshots.splice(0)),
  };
}
