import { fillBox, fillCircle, snapped, squashed, strokeRing } from '../../../contract/drawing.js';
import { SIDES, type Side } from '../../../contract/sides.js';
import type { Look, Surface } from '../../../contract/surface.js';
import { lerp } from '../../../contract/vectors.js';
import { readBallBetween, type Point } from '../../../physics/index.js';
import { batBox } from '../bats.js';
import { servePlace } from '../serve.js';
import type { State } from '../state.js';
import { drawScore } from './scoreboard.js';
import { skinFor, type Skin } from './skins.js';

const RING_THICKNESS = 2.2;

export function draw(surface: Surface, state: State, look: Look, alpha: number): void {
  const { rules } = state.setup;
  const skin = skinFor(rules, look);
  const share = state.phase === 'over' ? 1 : alpha;
  const batY = (side: Side): number => lerp(state.bats[side].previousY, state.bats[side].y, share);
  skin.drawGround(surface, rules.field, state.court, look);
  drawScore(surface, state, look, skin);
  look.drawEffects?.(surface);
  for (const side of SIDES) {
    const box = snapped(squashed(batBox(rules, state.court, side, batY(side)), look), look);
    const rounding = rules.bat.shape === 'capsule' ? box.width / 2 : 0;
    const rim = { x: box.x - 1, y: box.y - 1, width: box.width + 2, height: box.height + 2 };
    if (skin.rim) fillBox(surface, rim, skin.rim, rounding + 1);
    fillBox(surface, box, skin.bats[side], rounding);
  }
  if (state.phase === 'over') return;
  const place =
    state.ball === undefined
      ? servePlace(state, batY(state.server))
      : readBallBetween(state.world, state.ball, share);
  drawBall(surface, place, rules.radius, skin, look);
}

function drawBall(surface: Surface, place: Point, radius: number, skin: Skin, look: Look): void {
  if (skin.rim) strokeRing(surface, place, radius + 1, skin.rim, RING_THICKNESS + 2);
  if (look.options.ball === 'filled') fillCircle(surface, place.x, place.y, radius, skin.ball);
  else strokeRing(surface, place, radius, skin.ball, RING_THICKNESS);
}
