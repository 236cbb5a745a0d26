// How hard each campaign level is, and whether two players have it any easier than one.
import { loadRules } from './load.js';
import { playLevel } from './play-level.js';
import { median } from './timing.js';

const SEEDS = 40;
const WORLD_SIZE = 10;

/** The fallible bot, with lives enough to finish. */
function tryOut(playable, level: number, strength: string, seeds = SEEDS) {
  const changes = { seats: [strength, strength], carried: { score: 0, lives: 99 } };
  const games = Array.from({ length: seeds }, (_, seed) =>
    playLevel(playable, level, seed, changes),
  );
  const sum = (name: string): number => games.reduce((total, game) => total + game[name], 0);
  return {
    lives: sum('livesLost') / seeds,
    seconds: sum('seconds') / seeds,
    usual: median(games.map((game) => game.seconds)),
  };
}

const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

/** Returns whether every target was met. */
export async function benchCampaign(): Promise<boolean> {
  const campaign = await loadRules('bricks', 'campaign');
  console.log('| level | world | title | lives lost | median time | par | best bot clears |');
  console.log('| --- | --- | --- | --- | --- | --- | --- |');
  let clearsAll = true;
  const losses = campaign.setup.levels.map(({ world, title, par }, level) => {
    const { lives, usual } = tryOut(campaign, level, 'medium');
    const clears = [1, 2, 3].filter(
      (seed) => playLevel(campaign, level, seed).ending === 'cleared',
    );
    clearsAll &&= clears.length > 0;
    const figures = [lives.toFixed(2), Math.round(usual), par, `${clears.length} of 3`];
    console.log(`| ${[level + 1, world, title, ...figures].join(' | ')} |`);
    return lives;
  });
  const worlds = Array.from({ length: Math.ceil(losses.length / WORLD_SIZE) }, (_, world) =>
    mean(losses.slice(world * WORLD_SIZE, (world + 1) * WORLD_SIZE)),
  );
  const rises = worlds.every((loss, world) => world === 0 || loss > worlds[world - 1]);
  console.log(
    `\nLives lost a level, by world: ${worlds.map((loss) => loss.toFixed(2)).join(', ')}`,
  );
  return clearsAll && rises;
}

export async function benchCoOp(): Promise<boolean> {
  const games = await Promise.all(['campaign', 'co-op'].map((rules) => loadRules('bricks', rules)));
  console.log(
    '| bots | lives a minute, one | a pair | lives a level, one | a pair | target: no easier |',
  );
  console.log('| --- | --- | --- | --- | --- | --- |');
  const met = ['easy', 'medium'].map((strength) => {
    const [one, pair] = games.map((game) => {
      const tries = game.setup.levels.map((_, level) => tryOut(game, level, strength, 8));
      const lives = mean(tries.map((each) => each.lives));
      return { lives, rate: (60 * lives) / mean(tries.map((each) => each.seconds)) };
    });
    const figures = [one.rate, pair.rate, one.lives, pair.lives].map((value) => value.toFixed(2));
    console.log(
      `| ${strength} | ${figures.join(' | ')} | ${pair.rate >= one.rate ? 'met' : 'MISSED'} |`,
    );
    return pair.rate >= one.rate;
  });
  return met.every(Boolean);
}
