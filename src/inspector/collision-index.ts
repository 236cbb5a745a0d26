// Replays a stretch of a recording on a copy of its own, noting what collides. The game that is
// being watched is never touched, so inspecting cannot change it.
import { TICKS_PER_SECOND, type Game } from '../contract/game.js';
import type { Inspection } from '../contract/inspection.js';
import { countBalls } from '../physics/index.js';
import { copyState } from '../session/copy.js';
import type { Cursor, History, ShouldYield } from '../session/history.js';
import { readInputsFrom } from '../session/recording.js';
import type { Collision } from './collision.js';
import { MOST_BALLS_TRACED, observeTick, type Waypoint } from './observe.js';

/** How far it looks back and ahead with a few balls. With a crowd it looks less far. */
const SPAN_TICKS = 30 * TICKS_PER_SECOND;
const FEW_BALLS = 10;
const TRAIL_TICKS = 90;
const PREDICTION = { ticks: 3 * TICKS_PER_SECOND, bounces: 3 };

export interface CollisionIndex {
  /** Those within the span of the last tick given to `cover`, in order. */
  readonly collisions: readonly Collision[];
  /** It has seen the ticks before this one. */
  readonly tick: number;
  /** Returns whether it has seen all round this tick. If not, call it again. */
  cover(tick: number, shouldYield?: ShouldYield): boolean;
  /** Each ball's path over the moments up to this tick. */
  trails(tick: number): Waypoint[][];
}

export function inspectionOf(game: Game, state: unknown): Inspection {
  if (!game.inspect) throw new Error('this game has nothing for the inspector to look at');
  return game.inspect(state);
}

export function observeNext(game: Game, cursor: Cursor): ReturnType<typeof observeTick> {
  return observeTick(
    () => inspectionOf(game, cursor.state),
    cursor.tick,
    (emit) => cursor.step(emit),
  );
}

export function createCollisionIndex(history: History): CollisionIndex {
  const { game } = history.playable;
  const cursor = history.newCursor();
  const waypoints = new Map<number, Waypoint[]>();
  let collisions: Collision[] = [];
  /** It has seen every tick from this one up to the cursor's, unless it is still on its way here. */
  let from = 0;
  let isOnItsWay = false;

  function forgetBefore(tick: number): void {
    for (; from < tick; from++) waypoints.delete(from);
    if ((collisions[0]?.tick ?? tick) < tick)
      collisions = collisions.filter((collision) => collision.tick >= tick);
  }

  return {
    get collisions() {
      return collisions;
    },
    get tick() {
      return isOnItsWay ? 0 : cursor.tick;
    },
    cover(tick, shouldYield) {
      const span = scaledForCrowd(SPAN_TICKS, game, cursor.state);
      const earliest = Math.max(0, tick - span);
      if (tick < from || earliest > (isOnItsWay ? from + span : cursor.tick)) {
        from = earliest;
        isOnItsWay = true;
        collisions = [];
        waypoints.clear();
      }
      if (isOnItsWay && !cursor.seek(from, shouldYield)) return false;
      isOnItsWay = false;
      while (cursor.tick < Math.min(history.recording.ticks, tick + span)) {
        const seenTick = cursor.tick;
        const seen = observeNext(game, cursor);
        collisions.push(...seen.collisions);
        waypoints.set(seenTick, seen.waypoints);
        if (shouldYield?.()) break;
      }
      forgetBefore(Math.min(earliest, cursor.tick));
      return cursor.tick >= Math.min(history.recording.ticks, tick + span);
    },
    trails(tick) {
      const ticks = Array.from({ length: TRAIL_TICKS }, (_, back) => tick - TRAIL_TICKS + back);
      return [
        ...pathsOf(
          ticks.map((each) => waypoints.get(each) ?? []),
          'latest',
        ).values(),
      ];
    },
  };
}

/** Each ball's way through its next bounces, by the game's own rules, if the inputs stay as they are. */
export function predictPaths(history: History, state: unknown, tick: number): Waypoint[][] {
  const { game } = history.playable;
  const copy = copyState(state);
  const inputs = readInputsFrom(history.recording, Math.max(0, tick - 1))();
  const ticks = Array.from(
    { length: scaledForCrowd(PREDICTION.ticks, game, state) },
    () =>
      observeTick(
        () => inspectionOf(game, copy),
        0,
        (emit) => game.step(copy, inputs, emit),
      ).waypoints,
  );
  return [...pathsOf(ticks, 'first').values()].map((path) => {
    let bounces = 0;
    const last = path.findIndex(({ isBounce }) => isBounce && ++bounces === PREDICTION.bounces);
    return last < 0 ? path : path.slice(0, last + 1);
  });
}

/** By ball. A ball that leaves and comes back has two paths, and `which` chooses between them. */
function pathsOf(ticks: readonly Waypoint[][], which: 'first' | 'latest'): Map<number, Waypoint[]> {
  const paths = new Map<number, Waypoint[]>();
  const ended = new Set<number>();
  ticks.forEach((points, index) => {
    for (const ball of paths.keys()) {
      if (points.some((point) => point.ball === ball)) continue;
      if (which === 'first') ended.add(ball);
      else paths.delete(ball);
    }
    for (const point of points) {
      if (point.ball >= MOST_BALLS_TRACED || ended.has(point.ball)) continue;
      const path = paths.get(point.ball);
      if (path) path.push(point);
      else if (which === 'latest' || index === 0) paths.set(point.ball, [point]);
    }
  });
  return paths;
}

function scaledForCrowd(ticks: number, game: Game, state: unknown): number {
  const balls = countBalls(inspectionOf(game, state).world);
  return Math.max(8, Math.ceil(ticks * Math.min(1, FEW_BALLS / Math.max(1, balls))));
}
