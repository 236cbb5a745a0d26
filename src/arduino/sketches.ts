// The sketches that an Arduino may run.

export const SKETCHES = {
  carom: { label: 'Carom', baudRate: 115_200 },
  'pronguino-2': { label: 'Pronguino 2–3', baudRate: 9600 },
  'pronguino-4': { label: 'Pronguino 4–6', baudRate: 9600 },
};

export type Sketch = keyof typeof SKETCHES;

// `Object.keys` forgets which keys they are.
export const SKETCH_NAMES = Object.keys(SKETCHES) as Sketch[];

export interface ArduinoSettings {
  sketch: Sketch;
  /** Whether the two players' knobs and buttons change places. */
  isSwapped: boolean;
}
