// A brick game set out by hand.
import { readFileSync } from 'node:fs';
import { launchBall } from '../../../src/games/bricks/balls.js';
import { TYPED_OR_SAVED } from '../../../src/games/bricks/formats/cells.js';
import { parseLevelFile } from '../../../src/games/bricks/formats/level-file.js';
import { setupOf as newSetup } from '../../../src/games/bricks/game.js';
import { bricks } from '../../../src/games/bricks/level-file-rules.js';
import { pibreaker } from '../../../src/games/bricks/rule-sets/pibreaker.js';
import { encodePosition } from '../../../src/contract/channels.js';
import { parseSetup } from '../../../src/contract/schemas.js';
import { readBall } from '../../../src/physics/index.js';

export function setupOf(text: string, rules = pibreaker, game = bricks) {
  const { levels } = parseLevelFile({ name: 'test', text }, [rules], TYPED_OR_SAVED);
  return parseSetup(game.setupSchema, newSetup(rules, levels));
}

export const builtIn = (rules = pibreaker) =>
  setupOf(readFileSync(`levels/${rules.name}.txt`, 'utf8'), rules);

export const pointAt = (x: number) => ({ point1: encodePosition(x) });

export function table(text = 'B', rules = pibreaker, seed = 1, game = bricks) {
  const state = game.start(setupOf(text, rules, game), seed);
  const events: string[] = [];
  const self = {
    state,
    events,
    ball: (index = 0) => readBall(state.world, state.balls[index].id),
    status: () => game.status(state),
    hitsLeft: () => state.bricks.flatMap((brick) => brick?.hitsLeft ?? []),
    count: (kind: string) => events.filter((event) => event === kind).length,
    addBall(x: number, y: number, vx: number, vy: number) {
      state.phase = 'playing';
      launchBall(state, { x, y }, { vx, vy });
      return self;
    },
    step(ticks = 1, inputs = {}) {
      for (let tick = 0; tick < ticks; tick++)
        game.step(state, inputs, (kind) => events.push(kind));
      return self;
    },
    /** Steps until the next event of this kind. */
    until(kind: string, inputs = {}) {
      const before = self.count(kind);
      for (let tick = 0; self.count(kind) === before; tick++) {
        if (tick > 2400) throw new Error(`no "${kind}" in 20 s; there were: ${events.join()}`);
        self.step(1, inputs);
      }
      return self;
    },
    /** Drops a power-up straight onto the paddle. */
    catch(powerUp: string) {
      const { x, rules } = state.paddles[0];
      state.drops.push({ powerUp, x, y: rules.face, vy: 133 });
      return self.step();
    },
    /** Has the paddle return the ball, moving it a little each time as a player would. */
    rally(returns: number) {
      for (let done = 0; done < returns; done++)
        self.step(1, { move1: 1 }).step(1, { move1: -1 }).until('paddle');
      return self;
    },
  };
  return self;
}
