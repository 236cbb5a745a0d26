// Any tick of a recording, by replaying from the nearest snapshot.
import type { Emit, Playable } from '../contract/game.js';
import { clamp } from '../contract/vectors.js';
import { bytesOfCopy, copyState } from './copy.js';
import { readInputsFrom, type Recording } from './recording.js';

const FIRST_SNAPSHOT_TICKS = 240;
const SNAPSHOT_BUDGET_BYTES = 24e6;
/** A long seek leaves a snapshot this far short of its target, so that stepping back is quick. */
const RUN_UP_TICKS = 60;
const TICKS_BETWEEN_LOOKS = 8;

/** Says that a long job should stop for now, and let a frame be drawn. */
export type ShouldYield = () => boolean;

export interface Cursor {
  readonly state: unknown;
  /** How many ticks have been played. */
  readonly tick: number;
  /** Does nothing at the end of the recording. */
  step(emit?: Emit): void;
  /** Returns whether it has arrived. If not, call it again. */
  seek(tick: number, shouldYield?: ShouldYield): boolean;
}

export interface History {
  readonly playable: Playable;
  readonly recording: Recording;
  /** Cursors move apart from each other, and share their snapshots. */
  newCursor(): Cursor;
}

interface Snapshot {
  tick: number;
  state: unknown;
  bytes: number;
}

const ignore: Emit = () => undefined;

export function createHistory(playable: Playable, recording: Recording): History {
  const { game, setup } = playable;
  const snapshotOf = (tick: number, state: unknown): Snapshot => ({
    tick,
    state: copyState(state),
    bytes: bytesOfCopy(state),
  });
  const first = snapshotOf(0, game.start(setup, recording.seed));
  /** Always every `spacing` ticks from 0, with no gap. */
  let snapshots = [first];
  let spacing = FIRST_SNAPSHOT_TICKS;
  let bytes = first.bytes;
  let runUp = first;

  function offerSnapshot(tick: number, state: unknown): void {
    if (tick !== snapshots.length * spacing) return;
    const snapshot = snapshotOf(tick, state);
    snapshots.push(snapshot);
    bytes += snapshot.bytes;
    while (bytes > SNAPSHOT_BUDGET_BYTES && snapshots.length > 1) {
      snapshots = snapshots.filter((_, index) => index % 2 === 0);
      spacing *= 2;
      bytes = snapshots.reduce((sum, kept) => sum + kept.bytes, 0);
    }
  }

  function nearestBefore(tick: number): Snapshot {
    const spaced = snapshots[Math.min(snapshots.length - 1, Math.floor(tick / spacing))] ?? first;
    return runUp.tick <= tick && runUp.tick > spaced.tick ? runUp : spaced;
  }

  function newCursor(): Cursor {
    let state = copyState(first.state);
    let tick = 0;
    let nextInputs = readInputsFrom(recording, 0);

    function step(emit = ignore): void {
      if (tick >= recording.ticks) return;
      game.step(state, nextInputs(), emit);
      offerSnapshot(++tick, state);
    }

    function seek(wanted: number, shouldYield?: ShouldYield): boolean {
      const target = clamp(wanted, 0, recording.ticks);
      if (tick === target) return true;
      const nearest = nearestBefore(target);
      if (tick > target || nearest.tick > tick) {
        state = copyState(nearest.state);
        tick = nearest.tick;
        nextInputs = readInputsFrom(recording, tick);
      }
      while (tick < target) {
        step();
        if (tick === target - RUN_UP_TICKS) runUp = snapshotOf(tick, state);
        if (tick % TICKS_BETWEEN_LOOKS === 0 && shouldYield?.()) break;
      }
      return tick === target;
    }

    return {
      get state() {
        return state;
      },
      get tick() {
        return tick;
      },
      step,
      seek,
    };
  }

  return { playable, recording, newCursor };
}
