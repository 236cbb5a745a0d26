// The inspector's switches and what follows from them, for a live game or a replay alike.
import { TICKS_PER_SECOND } from '../contract/game.js';
import type { Look, Surface } from '../contract/surface.js';
import { countBalls, countBodies } from '../physics/index.js';
import type { History, ShouldYield } from '../session/history.js';
import { drawCloseUp, type CloseUp } from './close-up.js';
import {
  isSameCollision,
  KIND_NAMES,
  shownTickOf,
  type Collision,
  type Kind,
} from './collision.js';
import type { Waypoint } from './observe.js';
import {
  drawCollision,
  drawPaths,
  drawWorld,
  INKS,
  MOST_BALLS_SHOWN,
  MOST_BODIES_SHOWN,
  OVERLAY_NAMES,
  type Overlay,
} from './overlay.js';
import { createCollisionIndex, inspectionOf, predictPaths } from './collision-index.js';

export const MOST_SNAPSHOTS = 500;
/** In play, a collision stays marked for this long. */
const MARKED_TICKS = TICKS_PER_SECOND;
const MOST_MARKED = 3;

/** What is being watched. */
export interface Subject {
  readonly history: History;
  readonly state: unknown;
  readonly tick: number;
  /** Whether time is passing. */
  readonly isPlaying: boolean;
  /** Where it last jumped to. Each jump is a new record. */
  readonly lastJump?: { tick: number };
  /** Stops time. A replay also goes to the collision's tick; a live game stays where it is. */
  stopAt(tick: number): void;
  resume(): void;
}

export interface Switches {
  shown: Set<Overlay>;
  log: Set<Kind>;
  pause: Set<Kind>;
  snapshot: Set<Kind>;
  /** The frame rate of the move-then-test engine to compare with, if any. */
  naiveRate: number | undefined;
}

export interface Inspector {
  readonly switches: Switches;
  /** The logged collisions round the present. */
  readonly log: readonly Collision[];
  /** Those that the snapshot switches have caught. */
  readonly snapshots: Collision[];
  /** The one that is magnified. */
  readonly focus: Collision | undefined;
  /** Call it after the subject's own frame. Returns whether it has caught up. */
  update(shouldYield?: ShouldYield): boolean;
  magnify(collision: Collision | undefined): void;
  /** Draws over the subject's own picture. `unit` is a fine line's width in field units. */
  draw(surface: Surface, look: Look, unit: number): void;
}

export function usualSwitches(): Switches {
  return {
    shown: new Set(OVERLAY_NAMES),
    log: new Set(KIND_NAMES),
    pause: new Set(),
    snapshot: new Set(),
    naiveRate: undefined,
  };
}

export function createInspector(
  subject: Subject,
  switches: Switches,
  snapshots: Collision[] = [],
): Inspector {
  const { history } = subject;
  const { game } = history.playable;
  const collisionIndex = createCollisionIndex(history);
  const lens = history.newCursor();
  let focus: Collision | undefined;
  let closeUp: CloseUp | undefined;
  /** Where the subject stood when it was stopped for the focus. */
  let focusTick = 0;
  /** The switches have been applied to every tick before this one. */
  let passed = subject.tick;
  let { lastJump } = subject;
  let prediction: { tick: number; paths: Waypoint[][] } | undefined;

  function magnify(collision: Collision | undefined): void {
    focus = collision;
    closeUp = undefined;
    // The tick after it, so that playing on does not meet it again.
    if (collision) subject.stopAt(collision.tick + 1);
    passed = focusTick = subject.tick;
  }

  /** `undefined` until it has got there. */
  function closeUpOf(collision: Collision, shouldYield?: ShouldYield): CloseUp | undefined {
    const isThere = lens.seek(shownTickOf(collision), shouldYield);
    return isThere ? { game, state: lens.state, collision, ...switches } : undefined;
  }

  function applySwitches(): void {
    const fresh = collisionIndex.collisions.filter(
      ({ tick }) => tick >= passed && tick < subject.tick,
    );
    const stop = fresh.find(({ kind }) => switches.pause.has(kind));
    for (const collision of fresh) {
      if (!switches.snapshot.has(collision.kind) || snapshots.length >= MOST_SNAPSHOTS) continue;
      // A replay can pass the same collision many times.
      if (!snapshots.some((caught) => isSameCollision(caught, collision)))
        snapshots.push(collision);
    }
    passed = subject.tick;
    if (stop) magnify(stop);
  }

  function drawOverlays(surface: Surface, look: Look, unit: number): void {
    const { shown, naiveRate } = switches;
    const { tick, state } = subject;
    const pen = { surface, look, unit, shown };
    if (shown.has('trail')) drawPaths(pen, collisionIndex.trails(tick), INKS.trail);
    const inspection = inspectionOf(game, state);
    const { world } = inspection;
    // Predicting copies the whole state, which a crowd cannot afford in every frame.
    const isCrowded =
      countBalls(world) > MOST_BALLS_SHOWN || countBodies(world) > 4 * MOST_BODIES_SHOWN;
    const isTooBusy = subject.isPlaying && isCrowded;
    if (shown.has('path') && !isTooBusy) {
      if (prediction?.tick !== tick)
        prediction = { tick, paths: predictPaths(history, state, tick) };
      drawPaths(pen, prediction.paths, INKS.path);
    }
    drawWorld(pen, inspection);
    const recent = collisionIndex.collisions.filter(
      (each) => each.tick < tick && each.tick >= tick - MARKED_TICKS && switches.log.has(each.kind),
    );
    for (const collision of recent.slice(-MOST_MARKED))
      drawCollision(pen, collision, 55 * unit, naiveRate);
  }

  return {
    switches,
    snapshots,
    get log() {
      return collisionIndex.collisions.filter(({ kind }) => switches.log.has(kind));
    },
    get focus() {
      return focus;
    },
    magnify,
    update(shouldYield) {
      if (focus && (subject.isPlaying || subject.tick !== focusTick)) focus = closeUp = undefined;
      // A jump passes nothing; only play does.
      if (subject.lastJump !== lastJump) passed = subject.lastJump?.tick ?? passed;
      lastJump = subject.lastJump;
      const isCovered = collisionIndex.cover(subject.tick, shouldYield);
      if (collisionIndex.tick >= subject.tick) applySwitches();
      closeUp = focus && closeUpOf(focus, shouldYield);
      return isCovered && (!focus || closeUp !== undefined);
    },
    draw(surface, look, unit) {
      if (closeUp) drawCloseUp(surface, game.status(subject.state).field, look, closeUp);
      else drawOverlays(surface, look, unit);
    },
  };
}
