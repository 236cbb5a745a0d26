// Power-ups that last. Speed, width, points and damage are worked out from the list of active
// ones each time, so ending one only removes its entry.
import { clamp } from '../../contract/vectors.js';
import { rowOf, type Power, type PowerUp } from './rows.js';
import type { State } from './state.js';

const MOST_MODIFIER = 10;

export function modifier(state: State, name: keyof PowerUp['modifiers']): number {
  let product = 1;
  for (const { powerUp } of state.effects) {
    product *= rowOf(state.setup.rules.powerUps, powerUp).modifiers[name] ?? 1;
  }
  return clamp(product, 1 / MOST_MODIFIER, MOST_MODIFIER);
}

export function powerOf<Kind extends Power['kind']>(
  state: State,
  kind: Kind,
): (Power & { kind: Kind }) | undefined {
  for (const { powerUp } of state.effects) {
    const { power } = rowOf(state.setup.rules.powerUps, powerUp);
    if (isOfKind(power, kind)) return power;
  }
  return undefined;
}

/** Each active power of this kind, with its power-up, in the order of catching. */
export function powersOf<Kind extends Power['kind']>(
  state: State,
  kind: Kind,
): [powerUp: string, power: Power & { kind: Kind }][] {
  return state.effects.flatMap(({ powerUp }) => {
    const { power } = rowOf(state.setup.rules.powerUps, powerUp);
    return isOfKind(power, kind) ? [[powerUp, power]] : [];
  });
}

function isOfKind<Kind>(power: Power | undefined, kind: Kind): power is Power & { kind: Kind } {
  return power?.kind === kind;
}

export function startEffect(state: State, powerUp: string): void {
  const { lasts, again, cancels } = rowOf(state.setup.rules.powerUps, powerUp);
  state.effects = state.effects.filter((effect) => !cancels.includes(effect.powerUp));
  if (lasts.kind === 'instant') return;
  const count = lasts.kind === 'untilOneBall' ? 1 : lasts.count;
  const active = state.effects.find((effect) => effect.powerUp === powerUp);
  if (!active) state.effects.push({ powerUp, left: count });
  else active.left = again === 'renew' ? count : active.left + count;
}

/** Uses up `amount` of each effect that lasts in this way. */
export function spendEffects(state: State, kind: PowerUp['lasts']['kind'], amount = 1): void {
  if (state.effects.length === 0) return;
  for (const effect of state.effects) {
    if (rowOf(state.setup.rules.powerUps, effect.powerUp).lasts.kind === kind)
      effect.left -= amount;
  }
  state.effects = state.effects.filter(({ left }) => left > 0);
}
