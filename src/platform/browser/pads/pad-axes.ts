// Makes sense of a gamepad's axes. Only a pad with the standard layout says what each of them is.
import type { Point } from '../../../physics/index.js';

/** Within this of 0 an axis is at its centre, and beyond the other it is at one of its ends. */
const CENTRED = 0.2;
const AT_END = 0.9;
/** A stick stays at its centre for this long when it is let go. A pedal only passes through. */
const SETTLED_MS = 200;
/** Linux gives a cross as the last two axes of a pad that has at least this many. */
const LEAST_AXES_WITH_PAIR = 6;
/** A hat on one axis steps from −1 to 1, clockwise from up, and rests beyond that range. */
const HAT_AT_REST = 1.1;
const HAT_WAYS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
];
const CENTRE: Point = { x: 0, y: 0 };

export interface PadAxes {
  stick: Point;
  /** The cross, where it comes as axes and not as buttons. Each way is −1, 0 or 1. */
  hat: Point;
}

export type AxesReader = (values: readonly number[], nowMs: number) => PadAxes;

interface Axis {
  value: number;
  /** Where it was first seen. */
  first: number;
  /** `sprung` once it has been seen to rest at its centre. */
  kind: 'unknown' | 'sprung' | 'hat';
  /** Whether it has been anywhere between its centre and its ends, as a cross never is. */
  isAnalogue: boolean;
  offCentreMs: number;
}

/** Reads one pad's axes, and learns what they are as it goes. */
export function createAxesReader(isStandard: boolean): AxesReader {
  let axes: Axis[] = [];
  return (values, nowMs) => {
    if (isStandard) return { stick: { x: values[0] ?? 0, y: values[1] ?? 0 }, hat: CENTRE };
    axes = values.map((value, index) => learn(axes[index], value, nowMs));
    return { stick: { x: leanOf(axes[0]), y: leanOf(axes[1]) }, hat: hatOf(axes) };
  };
}

function learn(known: Axis | undefined, value: number, nowMs: number): Axis {
  const size = Math.abs(value);
  const offCentreMs = size < CENTRED ? (known?.offCentreMs ?? -Infinity) : nowMs;
  const hasSettled = nowMs - offCentreMs >= SETTLED_MS;
  const isHat = size > HAT_AT_REST || known?.kind === 'hat';
  return {
    value,
    first: known?.first ?? value,
    kind: isHat ? 'hat' : hasSettled ? 'sprung' : (known?.kind ?? 'unknown'),
    isAnalogue: known?.isAnalogue === true || (size >= CENTRED && size < AT_END),
    offCentreMs,
  };
}

/** An axis that rests off centre, as a pedal does, says nothing for as long as it is there. */
function leanOf(axis: Axis | undefined): number {
  if (!axis || axis.kind === 'hat') return 0;
  return axis.kind === 'sprung' || Math.abs(axis.value - axis.first) > CENTRED ? axis.value : 0;
}

function hatOf(axes: readonly Axis[]): Point {
  const hat = axes.find(({ kind }) => kind === 'hat');
  if (hat) return HAT_WAYS[Math.round(((hat.value + 1) * (HAT_WAYS.length - 1)) / 2)] ?? CENTRE;
  const pair = axes.slice(-2);
  if (axes.length < LEAST_AXES_WITH_PAIR || pair.some(({ isAnalogue }) => isAnalogue))
    return CENTRE;
  const [x = 0, y = 0] = pair.map(({ kind, value }) =>
    kind === 'sprung' ? Math.round(value) + 0 : 0,
  );
  return { x, y };
}
