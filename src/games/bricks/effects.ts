// Power-ups that last, and what follows from those that are active.
import { clamp } from '../../contract/vectors.js';
import { rowOf, type PowerUp } from './rows.js';
import type { Effect, Figures, State } from './state.js';

const MOST_FACTOR = 10;
const MOST_STACKED = 16;

export const PLAIN_FIGURES: Figures = { speed: 1, ramp: 1, width: 1, points: 1, damage: 1 };

export function setEffects(state: State, effects: readonly Effect[]): void {
  const { powerUps } = state.setup.rules;
  const rows = effects.map(({ powerUp }) => rowOf(powerUps, powerUp));
  const factor = (name: keyof Figures): number => {
    const product = rows.reduce((soFar, { modifiers }) => soFar * (modifiers[name] ?? 1), 1);
    return clamp(product, 1 / MOST_FACTOR, MOST_FACTOR);
  };
  state.effects = effects;
  state.figures = {
    speed: factor('speed'),
    ramp: factor('ramp'),
    width: factor('width'),
    points: factor('points'),
    damage: factor('damage'),
  };
  // The alphabet gives hooks an order that no later mechanism can disturb.
  state.powers = effects
    .flatMap((effect) => {
      const { power } = rowOf(powerUps, effect.powerUp);
      const place = effects.filter(({ powerUp }) => powerUp === effect.powerUp).indexOf(effect);
      return power ? { power, effect, name: `${effect.powerUp} ${place}` } : [];
    })
    .sort(({ power: a }, { power: b }) => Number(a.kind > b.kind) - Number(a.kind < b.kind));
}

export function startEffect(state: State, powerUp: string): void {
  const { lasts, again, cancels } = rowOf(state.setup.rules.powerUps, powerUp);
  const kept = state.effects.filter((effect) => !cancels.includes(effect.powerUp));
  if (lasts.kind !== 'instant') {
    const count = lasts.kind === 'untilOneBall' ? 1 : lasts.count;
    const stack = kept.filter((effect) => effect.powerUp === powerUp);
    const [active] = stack;
    if (!active || (again === 'stack' && stack.length < MOST_STACKED))
      kept.push({ powerUp, left: count });
    else active.left = again === 'extend' ? active.left + count : count;
  }
  setEffects(state, kept);
}

/** Uses up `amount` of each effect that lasts in this way. */
export function spendEffects(state: State, kind: PowerUp['lasts']['kind'], amount = 1): void {
  let hasOneEnded = false;
  for (const effect of state.effects) {
    if (rowOf(state.setup.rules.powerUps, effect.powerUp).lasts.kind === kind)
      effect.left -= amount;
    hasOneEnded ||= effect.left <= 0;
  }
  if (hasOneEnded)
    setEffects(
      state,
      state.effects.filter(({ left }) => left > 0),
    );
}
