// The level being painted, by mouse, finger or keys.
import type { JSX, TargetedPointerEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import * as bricks from '../../../catalogue/level-sets.js';
import type { Brush, Cell, Place } from '../../../catalogue/level-sets.js';
import { fillBox, frameBox, strokeRing } from '../../../contract/drawing.js';
import type { Look, Surface } from '../../../contract/surface.js';
import { clamp } from '../../../contract/vectors.js';
import { Picture } from '../sets/picture.js';
import { COLOURS } from '../../../theme/tokens.js';
import type { Draft } from './draft.js';

export interface Tools {
  brush: Brush;
  fills: boolean;
  mirrors: boolean;
}

interface GridProps {
  draft: Draft;
  tools: Tools;
  setTools: (changes: Partial<Tools>) => void;
  unreachable: readonly Cell[];
}

const ARROWS: Readonly<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const RIGHT_BUTTON = 2;

export function Grid({ draft, tools, setTools, unreachable }: GridProps): JSX.Element {
  const { level } = draft;
  const { rules } = draft.set;
  const rows = bricks.heightOf(level, rules);
  const size = bricks.sizeOfLayout(level, rules);
  const [wanted, setCursor] = useState<Place>({ column: 0, row: 0 });
  const stroke = useRef<{ brush: Brush; last: Place }>(undefined);
  const inGrid = (column: number, row: number): Place => ({
    column: clamp(Math.floor(column), 0, level.columns - 1),
    row: clamp(Math.floor(row), 0, rows - 1),
  });
  const cursor = inGrid(wanted.column, wanted.row);

  function apply(places: Place[]): void {
    const all = tools.mirrors ? bricks.withMirrorImages(level, places) : places;
    if (stroke.current)
      draft.changeLevel(bricks.paint(draft.level, all, stroke.current.brush), stroke.current);
  }

  function press(place: Place, brush: Brush): void {
    stroke.current = { brush, last: place };
    apply(tools.fills ? bricks.regionAt(draft.level, rules, place) : [place]);
    if (tools.fills) lift();
    setCursor(place);
  }

  function moveTo(place: Place): void {
    if (stroke.current) {
      apply(bricks.lineBetween(stroke.current.last, place));
      stroke.current.last = place;
    }
    if (place.column !== cursor.column || place.row !== cursor.row) setCursor(place);
  }

  function lift(): void {
    stroke.current = undefined;
  }

  function pickUp(place: Place): void {
    const brick = bricks.cellAt(level, place)?.brick;
    setTools({ brush: brick ? { brick } : bricks.ERASER });
  }

  function placeOf({ clientX, clientY, currentTarget }: TargetedPointerEvent<HTMLElement>): Place {
    const box = currentTarget.getBoundingClientRect();
    return inGrid(
      ((clientX - box.left) / box.width) * level.columns,
      ((clientY - box.top) / box.height) * rows,
    );
  }

  function onPointerDown(event: TargetedPointerEvent<HTMLElement>): void {
    if (!event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    if (event.altKey) pickUp(placeOf(event));
    else press(placeOf(event), event.button === RIGHT_BUTTON ? bricks.ERASER : tools.brush);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { code, repeat } = event;
    const arrow = ARROWS[code];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) moveTo(inGrid(cursor.column + arrow[0], cursor.row + arrow[1]));
    else if (!/^(Space|Enter|Delete|Backspace|KeyI)$/.test(code)) return;
    else if (code === 'KeyI') pickUp(cursor);
    else if (!repeat)
      press(cursor, code === 'Space' || code === 'Enter' ? tools.brush : bricks.ERASER);
    event.preventDefault();
  }

  function draw(surface: Surface, look: Look): void {
    const { pitchX, pitchY } = rules.grid;
    const line = look.pixel;
    bricks.drawGround(surface, level, rules);
    for (let x = 0; x < size.width; x += pitchX)
      fillBox(surface, { x, y: 0, width: line, height: size.height }, COLOURS.hairline);
    for (let y = 0; y < size.height; y += pitchY)
      fillBox(surface, { x: 0, y, width: size.width, height: line }, COLOURS.hairline);
    for (const cell of level.cells) bricks.drawCell(surface, look, rules, cell);
    for (const cell of unreachable) {
      const { x, y, width, height } = bricks.boxInLayout(rules, cell);
      const centre = { x: x + width / 2, y: y + height / 2 };
      strokeRing(surface, centre, 0.45 * height, COLOURS.black, height / 4);
      strokeRing(surface, centre, 0.4 * height, COLOURS.white, height / 8);
    }
    for (const place of tools.mirrors ? bricks.withMirrorImages(level, [cursor]) : [cursor])
      frameBox(
        surface,
        bricks.boxInLayout(rules, place),
        place === cursor ? COLOURS.white : COLOURS.ghost,
        pitchY / 12,
      );
  }

  return (
    <div class="grid-area" style={{ '--shape': size.width / size.height }}>
      <div
        class="grid"
        role="application"
        aria-label="The level’s grid"
        aria-describedby="grid-keys"
        tabIndex={0}
        onPointerDown={onPointerDown}
        onPointerMove={(event) => event.isPrimary && moveTo(placeOf(event))}
        onPointerUp={lift}
        onPointerCancel={lift}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={onKeyDown}
        onKeyUp={({ code }) => code in ARROWS || lift()}
        onBlur={lift}
      >
        <Picture size={size} draw={draw} deps={[level, rules, wanted, tools.mirrors]} />
      </div>
      <p class="cursor-position" aria-live="polite">
        {describe(cursor, bricks.cellAt(level, cursor))}
      </p>
    </div>
  );
}

function describe({ column, row }: Place, cell: Cell | undefined): string {
  const brick = cell?.brick ? bricks.nameOfBrick(cell.brick) : 'Empty';
  return `Row ${row + 1}, column ${column + 1}. ${brick}${cell?.drop ? `; holds ${bricks.nameOfBonus(cell.drop)}` : ''}.`;
}
