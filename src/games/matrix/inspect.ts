// This game hops from cell to cell and has no world, so one is built for the inspector to look at.
import type { Inspection } from '../../contract/inspection.js';
import { addBall, addBox, createWorld, placeWalls, setBodyVelocity } from '../../physics/index.js';
import { cellOfPaddle } from './paddle.js';
import { FIELD, LAST, LED_RADIUS, PANEL, placeOf, SIZE, type State } from './state.js';

const BOUNCES = {
  paddle: 'paddle',
  wall: 'boundary',
  dot: 'brick',
  'row-cleared': 'brick',
} as const;

export function inspect(state: State): Inspection {
  const { pitch } = PANEL;
  const world = createWorld({ ...FIELD, open: ['bottom'] });
  placeWalls(world, { x: PANEL.x, y: PANEL.y, width: SIZE * pitch, height: SIZE * pitch });
  const addCell = (column: number, row: number): number =>
    addBox(world, {
      x: PANEL.x + column * pitch,
      y: PANEL.y + row * pitch,
      width: pitch,
      height: pitch,
    });
  const dotColumns = new Map<number, number>();
  for (let column = 0; column < SIZE; column++) {
    if ((state.dots >> column) & 1) dotColumns.set(addCell(column, 0), column);
    if (cellOfPaddle(state, column) !== undefined)
      setBodyVelocity(world, addCell(column, LAST), 0, 0);
  }
  const { ball, phase, speed } = state;
  if (phase === 'playing' && ball.y >= 0) {
    const [x, y] = placeOf(ball.x, ball.y);
    addBall(world, {
      x,
      y,
      radius: LED_RADIUS,
      vx: ball.dx * speed * pitch,
      vy: ball.dy * speed * pitch,
    });
  }
  const nameBody: Inspection['nameBody'] = (body) => {
    const column = dotColumns.get(body);
    return column === undefined
      ? { name: 'paddle', role: 'paddle' }
      : { name: `dot ${column + 1}`, role: 'brick' };
  };
  return { world, nameBody, bounces: BOUNCES };
}
