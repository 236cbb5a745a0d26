import { CATALOGUE, findGame, loadGame } from '../src/catalogue/catalogue.js';
import { readBuiltIn } from '../src/platform/node/built-in-levels.js';
import { configure, optionsOf, resolveOptions } from '../src/session/configure.js';
import { createSession } from '../src/session/session.js';

export const RULE_SETS = CATALOGUE.flatMap(({ game, ruleSets }) =>
  ruleSets.map(({ rules }) => [game, rules]),
);

export const loadBase = (game: string, rules: string) =>
  loadGame(findGame(game), { rules, readBuiltIn, date: '2027-01-02' });

export async function loadRules(game: string, rules: string, options = {}) {
  const base = await loadBase(game, rules);
  const { values, complaints } = resolveOptions(optionsOf(base), options);
  if (complaints.length > 0) throw new Error(complaints.join());
  return { ...configure(base, values), values };
}

/** A game to be stepped by hand, with its events noted. */
export async function begin(name: string, rules: string, options = {}, seed = 1) {
  const playable = await loadRules(name, rules, options);
  const events: string[] = [];
  const session = createSession(playable, seed, ({ kind }) => events.push(kind));
  const self = {
    ...playable,
    session,
    state: session.state,
    events,
    status: session.status,
    count: (kind: string) => events.filter((event) => event === kind).length,
    step(ticks = 1, inputs = {}) {
      for (let tick = 0; tick < ticks; tick++) session.step(inputs);
      return self;
    },
    /** Steps until the next event of this kind. */
    until(kind: string, inputs = {}) {
      const before = self.count(kind);
      for (let tick = 0; self.count(kind) === before; tick++) {
        if (tick > 2400) throw new Error(`no "${kind}" in 20 s; there were: ${events.join()}`);
        session.step(inputs);
      }
      return self;
    },
    /** Every call that drawing makes, with the styles of the moment. */
    drawn: (look = {}, alpha = 1) =>
      recordDrawing(playable.game, session.state, { options: playable.values, ...look }, alpha),
    texts: (look = {}) =>
      self.drawn(look).flatMap(({ call, values }) => (call === 'fillText' ? values[0] : [])),
  };
  return self;
}

export function recordDrawing(game, state, look, alpha) {
  const calls = [];
  const surface = new Proxy(
    {},
    {
      get: (styles, call) =>
        styles[call] ?? ((...values) => void calls.push({ call, values, ...styles })),
    },
  );
  game.draw(surface, state, { pixel: 1, font: 'serif', best: 0, ...look }, alpha);
  return calls;
}
