// A level's name, which stands below its bricks until the serve.
import { writeText } from '../../../contract/drawing.js';
import type { Look, Surface } from '../../../contract/surface.js';
import { levelNumber, levelOf } from '../levels.js';
import type { State } from '../state.js';

/** `gap` is a share of the field's height. */
function belowBricks({ bricks, setup }: State, gap: number): number {
  const { height } = setup.rules.field;
  return Math.max(0.45 * height, (bricks.findLast((brick) => brick)?.y ?? 0) + gap * height);
}

export function drawNumberFirst(surface: Surface, state: State, look: Look): void {
  const { width, height } = state.setup.rules.field;
  const [number, { title }, y] = [`${levelNumber(state)}`, levelOf(state), belowBricks(state, 0.1)];
  const style = { size: height / 16, colour: '#ffffff', maxWidth: 0.9 * width };
  const small = { ...style, size: height / 30, weight: 400 };
  writeText(surface, look, `Level ${number}`, width / 2, y, style);
  if (title !== number) writeText(surface, look, title, width / 2, y + 0.06 * height, small);
}

export function drawTitleFirst(surface: Surface, state: State, look: Look): void {
  const { width, height } = state.setup.rules.field;
  const number = `${levelNumber(state)}`;
  const { title, author, world, note } = levelOf(state);
  const top =
    state.paddles.length > 1 ? 0.2 * height : Math.min(belowBricks(state, 0.085), height - 88);
  const byline = [
    world,
    title !== number && number !== '1' && `Level ${number}`,
    author && `by ${author}`,
  ];
  const style = { size: 26, colour: '#ffffff', maxWidth: 0.9 * width };
  const soft = { ...style, size: 14, colour: '#d5dbee', weight: 400 };
  const bright = { ...soft, colour: '#ffd53d', weight: 700 };
  writeText(surface, look, title === number ? `Level ${number}` : title, width / 2, top, style);
  writeText(surface, look, byline.filter(Boolean).join(' · '), width / 2, top + 24, soft);
  if (note) writeText(surface, look, note, width / 2, top + 46, bright);
}
