import { describe, expect, test } from 'vitest';
import { bricks } from '../../src/games/bricks/level-file-rules.js';
import { campaign } from '../../src/games/bricks/rule-sets/campaign.js';
import { readBall } from '../../src/physics/index.js';
import { selectLevels } from '../../src/session/configure.js';
import { setupOf } from '../games/bricks/table.js';
import { loadBase, RULE_SETS } from '../catalogue.js';
import { film, seat } from '../player/filmed-seat.js';

test.each(RULE_SETS)(
  'effects and assists that only show leave %s/%s the same, tick for tick',
  async (game, rules) => {
    const base = await loadBase(game, rules);
    const [plain, full] = [{ hasEffects: false }, { hasAimLine: true, hasSonar: true }].map(
      (preferences) => {
        const seated = seat(base, preferences);
        const shoot = film(seated, 0.1);
        seated.letBotPlay();
        for (let frame = 0; frame < 150; frame++) {
          seated.wait(80, 80);
          shoot();
        }
        return seated.player.mode.match.recording.checkpoints.slice(0, 2);
      },
    );
    expect([full.length, full]).toEqual([2, plain]);
  },
);

test('no shard, trail or pop-up ever covers a ball', () => {
  const seated = seat({
    game: bricks,
    setup: setupOf('R X R R X R R X R R X R R\n'.repeat(12), campaign),
  });
  const shoot = film(seated);
  seated.letBotPlay();
  const { state } = seated.player.mode.match.session;
  let seen = 0;
  for (let frame = 0; frame < 120 && state.phase !== 'over'; frame++) {
    seated.wait(25, 25);
    const { data, width } = shoot();
    for (const { id } of state.balls) {
      const { x, y } = readBall(state.world, id);
      // The picture is up to a tick behind, and may be shaken.
      const near = Array.from(
        { length: 28 * 28 },
        (_, at) =>
          4 * ((Math.round(y) - 14 + Math.floor(at / 28)) * width + Math.round(x) - 14 + (at % 28)),
      );
      expect(
        near.filter((at) => data[at] + data[at + 1] + data[at + 2] === 765).length,
      ).toBeGreaterThan(80);
      seen++;
    }
  }
  expect([seen > 40, seated.rumbles.length > 3]).toEqual([true, true]);
});

/** As WCAG counts them: a swing of a tenth of full luminance and back, over a sizeable area. */
function mostFlashesInASecond(frames): number {
  const BLOCKS = 4;
  const luminances = frames.map(({ data, width, height }) => {
    const sums = new Array(BLOCKS * BLOCKS).fill(0);
    for (let at = 0; at < width * height; at++) {
      const block =
        Math.floor((BLOCKS * Math.floor(at / width)) / height) * BLOCKS +
        Math.floor((BLOCKS * (at % width)) / width);
      sums[block] += [0.2126, 0.7152, 0.0722].reduce(
        (sum, share, part) => sum + share * (data[4 * at + part] / 255) ** 2.2,
        0,
      );
    }
    return sums.map((sum) => (sum * BLOCKS * BLOCKS) / (width * height));
  });
  const counts = luminances[0].flatMap((first, block) => {
    const swings = [];
    let [extreme, way] = [first, 0];
    luminances.forEach(({ [block]: now }, frame) => {
      if ((now - extreme) * way > 0) extreme = now;
      if (Math.abs(now - extreme) < 0.1) return;
      [extreme, way] = [now, Math.sign(now - extreme)];
      swings.push(frame);
    });
    return swings.map(
      (start) => swings.filter((frame) => frame >= start && frame < start + 30).length / 2,
    );
  });
  return Math.max(0, ...counts);
}

describe('nothing flashes more than three times a second', () => {
  test('and a strobe would be caught', () => {
    const strobe = Array.from({ length: 30 }, (_, frame) => ({
      data: new Uint8Array(64).fill(frame & 2 ? 255 : 0),
      width: 4,
      height: 4,
    }));
    expect(mostFlashesInASecond(strobe)).toBeGreaterThan(3);
  });

  test.each([
    ['bricks', 'campaign', 20],
    ['bricks', 'campaign', 29],
    ['bricks', 'lbreakout', 2],
    ['tennis', 'ping-duel'],
    ['matrix', 'dots'],
    ['pencil', 'wars'],
  ])('in %s/%s %s', async (game, rules, level = undefined) => {
    const base = await loadBase(game, rules);
    const seated = seat(typeof level === 'number' ? selectLevels(base, level) : base);
    const shoot = film(seated, 0.06);
    seated.letBotPlay();
    const frames = Array.from({ length: 600 }, () => (seated.wait(100 / 3, 100 / 3), shoot()));
    expect(mostFlashesInASecond(frames)).toBeLessThanOrEqual(3);
  });
});
