// The mouse and the fingers as an input source. Zones share them out among the seats.
import type { ButtonChannel, Zone } from '../contract/channels.js';
import type { Point } from '../physics/index.js';
import type { Action } from './actions.js';
import type { Sample } from './flick.js';
import type { SourceContext } from './source.js';

/** A pointer held down for minutes keeps only the end of its path, which is all a flick needs. */
const MOST_SAMPLES = 4000;

/** A mouse or a finger, in field units. It may be outside the field. */
export interface Pointer extends Sample {
  id: number;
  isFinger: boolean;
}

export interface Pointers {
  pointerDown(pointer: Pointer): void;
  pointerMove(pointer: Pointer): void;
  pointerUp(pointer: Pointer): void;
  pointerCancel(id: number): void;
  /** Clockwise is positive. Parts of a click add up. */
  turnWheel(clicks: number): void;
}

/** With no zone, everywhere is. */
export function isIn(zone: Zone | undefined, place: Point): boolean {
  const isBetween = (value: number, from: number, to: number): boolean =>
    value >= from && value < to;
  if (!zone) return true;
  if ('from' in zone) return isBetween(place[zone.along ?? 'x'], zone.from, zone.to);
  const { x, y, width, height } = zone;
  return isBetween(place.x, x, x + width) && isBetween(place.y, y, y + height);
}

export function createPointers({ actions, holds, tell }: SourceContext): Pointers {
  const strokes = new Map<number, { origin: Sample; stroke: Sample[] }>();
  const buttonsAt = (place: Point, isWanted: (button: ButtonChannel) => unknown): Action[] =>
    actions.filter(
      ({ channel }) => channel.kind === 'button' && isWanted(channel) && isIn(channel.zone, place),
    );

  function tapAt(origin: Point, timeMs: number): void {
    const buttons = buttonsAt(origin, ({ tap }) => tap);
    holds.tap(buttons, timeMs);
  }

  /** Gives where the pointer went down, if it is down. */
  function extendStroke(kind: 'press' | 'drag' | 'lift', place: Pointer): Point | undefined {
    const path = strokes.get(place.id);
    if (!path) return undefined;
    if (path.stroke.push(place) > MOST_SAMPLES) path.stroke.splice(0, MOST_SAMPLES / 2);
    tell({ kind, place, ...path });
    return path.origin;
  }

  function endStroke(id: number, timeMs: number): void {
    strokes.delete(id);
    holds.release(`pointer ${id}`, timeMs);
  }

  return {
    pointerDown(pointer) {
      const { id, timeMs } = pointer;
      // A press on a button that is drawn in the field must not also steer or serve.
      const drawn = buttonsAt(pointer, ({ zone, tap, hold }) => zone && !tap && !hold);
      const held = drawn.length > 0 ? drawn : buttonsAt(pointer, ({ hold }) => hold);
      holds.press(`pointer ${id}`, held, timeMs);
      if (drawn.length > 0) return;
      strokes.set(id, { origin: pointer, stroke: [] });
      extendStroke('press', pointer);
      if (!pointer.isFinger) tapAt(pointer, timeMs);
    },
    pointerMove(pointer) {
      // A finger that came down on a menu, since closed, steers nothing.
      if (!extendStroke('drag', pointer) && !pointer.isFinger)
        tell({ kind: 'hover', place: pointer });
    },
    pointerUp(pointer) {
      const origin = extendStroke('lift', pointer);
      // A finger taps as it lifts, so that it can place the paddle before the serve.
      if (origin && pointer.isFinger) tapAt(origin, pointer.timeMs);
      endStroke(pointer.id, pointer.timeMs);
    },
    pointerCancel: (id) => endStroke(id, 0),
    turnWheel: (clicks) => tell({ kind: 'wheel', clicks }),
  };
}
