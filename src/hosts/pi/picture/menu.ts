// A menu and its cursor, drawn. A long one scrolls to keep the cursor in sight.
import { fillBox, strokeLines, fillPolygon } from '../../../contract/drawing.js';
import { clamp } from '../../../contract/vectors.js';
import { TILES_ACROSS, type Menu, type MenuItem, type Stars } from '../../../menus/menu.js';
import type { Rectangle } from '../../../physics/index.js';
import { COLOURS, SPACES, TEXT_SIZES } from '../../../theme/tokens.js';
import type { Pen } from './pen.js';

const PADDING = SPACES[4];
const ROW = { pitch: 25, height: 22 };
const LINE = { size: TEXT_SIZES.caption, pitch: 15 };

/** `fill` takes all of the area; the others are as high as the menu needs. */
export type Placing = 'middle' | 'bottom' | 'fill';

export function drawMenu(
  pen: Pen,
  menu: Menu,
  cursor: number,
  area: Rectangle,
  placing: Placing,
): void {
  const width = area.width - 2 * PADDING;
  const chosen = menu.items[cursor];
  const detail = (chosen?.kind === 'action' && chosen.detail) || [];
  const lines = [menu.lines, detail].flat().flatMap((line) => pen.wrap(line, LINE.size, width, 3));
  // A list that fills its area keeps its rows still, however long the lines above them are.
  const lineCount = placing === 'fill' ? 2 : menu.hasCards ? 3 : lines.length;
  const titleSize = menu.tiles ? TEXT_SIZES.body : TEXT_SIZES.heading;
  const headHeight =
    titleSize + 8 + (menu.headline ? 24 : 0) + (menu.stars ? 22 : 0) + lineCount * LINE.pitch + 4;
  const rows = rowsOf(menu);
  const room = Math.floor((area.height - 2 * PADDING - headHeight) / ROW.pitch);
  const count = clamp(Math.min(rows.length, menu.tiles ? 3 : room), 1, rows.length);
  const height = placing === 'fill' ? area.height : 2 * PADDING + headHeight + count * ROW.pitch;
  const top = area.y + Math.round((area.height - height) / (placing === 'bottom' ? 1 : 2));
  const middle = area.x + area.width / 2;
  fillBox(pen.surface, { ...area, y: top, height }, COLOURS.panel, placing === 'fill' ? 0 : 10);

  let y = top + PADDING;
  const writeLine = (text: string, size: number, pitch: number, colour: string): void => {
    const weight = size > LINE.size ? 700 : 400;
    pen.write(text, middle, y + pitch / 2, { size, colour, weight, maxWidth: width });
    y += pitch;
  };
  writeLine(menu.title, titleSize, titleSize + 8, COLOURS.text);
  if (menu.stars) drawStars(pen, menu.stars, middle, (y += 22) - 11, 10, COLOURS.accent);
  if (menu.headline) writeLine(menu.headline, TEXT_SIZES.large, 24, COLOURS.accent);
  for (const line of lines) writeLine(line, LINE.size, LINE.pitch, COLOURS.muted);

  const cursorRow = rows.findIndex((row) => chosen && row.includes(chosen));
  const first = clamp(cursorRow - Math.floor(count / 2), 0, rows.length - count);
  const listTop = top + PADDING + headHeight;
  rows.slice(first, first + count).forEach((row, index) => {
    const pitch = (width + 3) / (first + index < tileRows(menu) ? TILES_ACROSS : 1);
    row.forEach((item, column) => {
      const x = Math.round(area.x + PADDING + column * pitch);
      const box = { x, y: listTop + index * ROW.pitch, width: Math.round(pitch - 3) };
      drawItem(pen, item, { ...box, height: ROW.height }, item === chosen);
    });
  });
  if (count === rows.length) return;
  const pitch = (count * ROW.pitch - 3) / rows.length;
  const thumb = { x: area.x + area.width - 6, y: listTop + first * pitch, width: 3 };
  fillBox(pen.surface, { ...thumb, height: Math.max(4, count * pitch) }, COLOURS.muted, 1.5);
}

function tileRows({ tiles = 0 }: Menu): number {
  return Math.ceil(tiles / TILES_ACROSS);
}

function rowsOf(menu: Menu): MenuItem[][] {
  const tiles = menu.items.slice(0, menu.tiles ?? 0);
  return [
    ...Array.from({ length: tileRows(menu) }, (_, row) =>
      tiles.slice(row * TILES_ACROSS, (row + 1) * TILES_ACROSS),
    ),
    ...menu.items.slice(tiles.length).map((item) => [item]),
  ];
}

function drawItem(pen: Pen, item: MenuItem, box: Rectangle, isChosen: boolean): void {
  const { x, width } = box;
  const y = box.y + box.height / 2;
  const style = { size: TEXT_SIZES.small, colour: isChosen ? COLOURS.background : COLOURS.text };
  fillBox(pen.surface, box, isChosen ? COLOURS.accent : COLOURS.raised, 6);
  if (item.kind === 'action') {
    const { label, stars, isLocked } = item;
    pen.surface.globalAlpha = isLocked ? 0.35 : 1;
    pen.write(label, x + width / 2, stars ? y - 3 : y, { ...style, maxWidth: width - 6 });
    if (stars)
      drawStars(pen, stars, x + width / 2, y + 7, 3.5, isChosen ? style.colour : COLOURS.accent);
    pen.surface.globalAlpha = 1;
    return;
  }
  const { label, value } = item;
  const room = width - 26;
  const labelWidth = (room * label.length) / (label.length + 1.1 * value.length);
  const small = { ...style, size: LINE.size };
  pen.write(label, x + 6, y, { ...small, align: 'left', weight: 400, maxWidth: labelWidth });
  pen.write(value, x + width - 15, y, { ...small, align: 'right', maxWidth: room - labelWidth });
  const tip = x + width - 6;
  strokeLines(pen.surface, [[tip - 4, y - 4, tip, y, tip - 4, y + 4]], style.colour, 1.5);
}

function drawStars(
  { surface }: Pen,
  { won, of }: Stars,
  x: number,
  y: number,
  radius: number,
  colour: string,
): void {
  for (let star = 0; star < of; star++) {
    const centre = x + 2.2 * radius * (star - (of - 1) / 2);
    const corners = Array.from({ length: 10 }, (_, at) => {
      const [reach, angle] = [at % 2 === 0 ? radius : 0.45 * radius, (at * Math.PI) / 5];
      return [centre + reach * Math.sin(angle), y - reach * Math.cos(angle)];
    });
    fillPolygon(surface, corners.flat(), star < won ? colour : `${colour}30`);
  }
}
