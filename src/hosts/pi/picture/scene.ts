// All that is on the Pi's screen: the game, fitted to it, and whatever lies over the game.
import { fillBox } from '../../../contract/drawing.js';
import type { Size } from '../../../contract/game.js';
import type { Surface } from '../../../contract/surface.js';
import type { Rectangle } from '../../../physics/index.js';
import { FONT } from '../../../platform/node/canvas.js';
import type { Launcher } from '../../../player/launcher.js';
import type { Player } from '../../../player/player.js';
import { COLOURS, TEXT_SIZES } from '../../../theme/tokens.js';
import { drawMenu } from './menu.js';
import { createPen, type MeasuringSurface, type Pen } from './pen.js';

const LEAST_TEXT_PIXELS = 9;
const HINT_HEIGHT = 18;
const MOST_MENU_WIDTH = 224;
/** In the order of the PiTFT's buttons along its edge. */
const BUTTON_HINTS = ['Up', 'Back', 'Select', 'Down'];
const KEY_HINTS = ['Arrows move', 'Enter selects', 'Esc goes back'];

export interface Scene {
  launcher: Launcher;
  hasButtons: boolean;
  notice: string | undefined;
}

export function drawScene(surface: MeasuringSurface, size: Size, scene: Scene): void {
  const { launcher, hasButtons, notice } = scene;
  const { player, isOnList } = launcher;
  const shorter = Math.min(size.width, size.height);
  // A monitor has room for more rows than a panel.
  const unit = shorter / (shorter > 400 ? 320 : 240);
  const whole = { x: 0, y: 0, width: size.width / unit, height: size.height / unit };
  const above = { ...whole, height: whole.height - HINT_HEIGHT };
  const { preview, list } = listLayout(above);
  const menu = launcher.menu();

  fillBox(surface, { x: 0, y: 0, ...size }, COLOURS.background);
  drawGame(surface, player, isOnList ? preview : whole, unit, !isOnList);
  surface.save();
  surface.scale(unit, unit);
  const pen = createPen(surface, player.presenter.lookFrom({ pixel: 1 / unit, font: FONT }));
  if (!menu) drawServePrompt(pen, player, whole, hasButtons);
  else {
    const width = Math.min(MOST_MENU_WIDTH, whole.width - 16);
    const area = {
      x: Math.round((whole.width - width) / 2),
      y: 4,
      width,
      height: above.height - 8,
    };
    if (!isOnList && !menu.tiles) fillBox(surface, whole, COLOURS.shadow);
    const placing = isOnList ? 'fill' : menu.tiles ? 'bottom' : 'middle';
    drawMenu(pen, menu, launcher.cursor, isOnList ? list : area, placing);
    drawHints(pen, whole, hasButtons ? BUTTON_HINTS : KEY_HINTS);
  }
  if (menu && notice !== undefined) drawNotice(pen, whole, notice);
  surface.restore();
}

/** The game under the cursor plays above the list, or beside it on a wide screen. */
function listLayout({ width, height }: Size): { preview: Rectangle; list: Rectangle } {
  if (height > width) {
    const split = Math.round(0.4 * height);
    return {
      preview: { x: 6, y: 6, width: width - 12, height: split - 12 },
      list: { x: 0, y: split, width, height: height - split },
    };
  }
  const split = Math.round(Math.min(170, 0.55 * width));
  return {
    preview: { x: split + 6, y: 6, width: width - split - 12, height: height - 12 },
    list: { x: 0, y: 0, width: split, height },
  };
}

function drawGame(
  surface: Surface,
  player: Player,
  area: Rectangle,
  unit: number,
  isRead: boolean,
): void {
  const { field } = player.presenter.status();
  const scale = unit * Math.min(area.width / field.width, area.height / field.height);
  surface.save();
  surface.translate(
    Math.round(unit * (area.x + area.width / 2) - (scale * field.width) / 2),
    Math.round(unit * (area.y + area.height / 2) - (scale * field.height) / 2),
  );
  surface.scale(scale, scale);
  surface.beginPath();
  surface.rect(0, 0, field.width, field.height);
  surface.clip();
  const leastText = isRead ? LEAST_TEXT_PIXELS / scale : undefined;
  player.presenter.draw(
    surface,
    player.presenter.lookFrom({ pixel: 1 / scale, font: FONT, leastText }),
  );
  surface.restore();
}

function drawServePrompt(pen: Pen, player: Player, whole: Size, hasButtons: boolean): void {
  const serve = player.mode.controls.channels.find(
    (channel) => channel.kind === 'button' && channel.tap,
  );
  if (!serve || !player.mode.awaitsServe || player.presenter.status().phase !== 'serving') return;
  const [x, y] = [whole.width / 2, Math.round(0.7 * whole.height)];
  fillBox(pen.surface, { x: x - 80, y: y - 11, width: 160, height: 22 }, COLOURS.raised, 11);
  const text = `Press ${hasButtons ? 'Select' : 'Enter'} to ${serve.label.toLowerCase()}`;
  pen.write(text, x, y, { size: TEXT_SIZES.caption, colour: COLOURS.text, maxWidth: 150 });
}

function drawHints(pen: Pen, { width, height }: Size, hints: readonly string[]): void {
  const y = height - HINT_HEIGHT;
  fillBox(pen.surface, { x: 0, y, width, height: HINT_HEIGHT }, COLOURS.background);
  const style = { size: TEXT_SIZES.tiny, colour: COLOURS.muted, weight: 400 };
  hints.forEach((hint, index) =>
    pen.write(hint, (width * (index + 0.5)) / hints.length, y + HINT_HEIGHT / 2, style),
  );
}

function drawNotice(pen: Pen, { width }: Size, notice: string): void {
  const lines = pen.wrap(notice, 11, width - 12, 6);
  fillBox(pen.surface, { x: 0, y: 0, width, height: 8 + 14 * lines.length }, COLOURS.warning);
  const style = { size: TEXT_SIZES.tiny, colour: COLOURS.text, weight: 400, maxWidth: width - 12 };
  lines.forEach((line, index) => pen.write(line, width / 2, 11 + 14 * index, style));
}
