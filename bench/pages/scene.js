// The same two scenes for Carom and for Phaser. `?balls=N` asks for the crowded one.
export const balls = Number(new URLSearchParams(globalThis.location.search).get('balls'));

export const CROWDED = {
  field: { width: 800, height: 600 },
  grid: {
    x: 25,
    y: 40,
    pitchX: 30,
    pitchY: 14,
    brickWidth: 28,
    brickHeight: 12,
    columns: 25,
    rows: 20,
  },
  paddle: { width: 800, face: 570 },
};

/** Breakout's first level. */
export const FIRST_LEVEL = {
  field: { width: 520, height: 600 },
  grid: {
    x: 60,
    y: 90,
    pitchX: 50,
    pitchY: 20,
    brickWidth: 49,
    brickHeight: 19,
    columns: 8,
    rows: 3,
  },
  paddle: { width: 80, face: 550 },
};

export function ballAt(index) {
  const angle = 0.5 + ((index * 0.618) % 1) * 2.1;
  return {
    x: 20 + ((index * 97) % 760),
    y: 350 + ((index * 53) % 200),
    vx: 300 * Math.cos(angle),
    vy: -300 * Math.sin(angle),
  };
}
