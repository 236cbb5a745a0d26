import type { JSX } from 'preact';
import {
  drawCell,
  ERASER,
  nameOfBonus,
  nameOfBrick,
  type Brush,
  type Rules,
} from '../../../catalogue/level-sets.js';
import { fillBox } from '../../../contract/drawing.js';
import type { Look, Surface } from '../../../contract/surface.js';
import { Picture } from '../sets/picture.js';
import { COLOURS } from '../../../theme/tokens.js';

interface PaletteProps {
  rules: Rules;
  brush: Brush;
  choose: (brush: Brush) => void;
}

/** One group of radio buttons, so that it is one stop for Tab, and the arrows walk it. */
export function Palette({ rules, brush, choose }: PaletteProps): JSX.Element {
  const size = { width: rules.grid.brickWidth, height: rules.grid.brickHeight };
  const keyOf = (each: Brush): string => Object.entries(each).join();
  const bonuses = Object.keys(rules.powerUps);

  function swatch(name: string, own: Brush): JSX.Element {
    function draw(surface: Surface, look: Look): void {
      fillBox(
        surface,
        { x: 0, y: 0, width: 2 * size.width, height: 2 * size.height },
        COLOURS.panel,
      );
      drawCell(surface, look, rules, { column: 0, row: 0, ...own });
    }
    return (
      <label key={keyOf(own)} class="swatch" title={name}>
        <input
          type="radio"
          name="brush"
          aria-label={name}
          checked={keyOf(own) === keyOf(brush)}
          onChange={() => choose(own)}
        />
        {(own.brick ?? own.drop) ? (
          <Picture size={size} draw={draw} deps={[rules]} />
        ) : (
          <span aria-hidden="true">✕</span>
        )}
      </label>
    );
  }

  return (
    <div class="palette" role="radiogroup" aria-label="Brush">
      <h2>
        Bricks <small>{brush.brick && nameOfBrick(brush.brick)}</small>
      </h2>
      <div>
        {swatch('Eraser', ERASER)}
        {Object.keys(rules.bricks).map((brick) => swatch(nameOfBrick(brick), { brick }))}
      </div>
      {bonuses.length > 0 && (
        <>
          <h2>
            Bonuses <small>{brush.drop && nameOfBonus(brush.drop)}</small>
          </h2>
          <div>
            {swatch('No bonus', { drop: undefined })}
            {bonuses.map((drop) => swatch(nameOfBonus(drop), { drop }))}
          </div>
        </>
      )}
    </div>
  );
}
