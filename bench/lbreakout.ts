// `npm run soak:lbreakout [difficulty] [set…]`: the bot plays every level of Debian's sets.
import { loadSet, readLevelFile } from '../dist/catalogue/level-sets.js';
import { configure, requireValues } from '../dist/session/configure.js';
import { readSets } from '../test/games/bricks/debian-sets.js';
import { playLevel } from './play-level.js';

const [difficulty = 'easy', ...only] = process.argv.slice(2);
const tally = { cleared: 0, skipped: 0, givenUp: 0, empty: 0, lost: 0, faults: 0 };
let seconds = 0;
for (const file of readSets().filter(({ name }) => only.length === 0 || only.includes(name))) {
  const base = loadSet(readLevelFile(file));
  const playable = configure(base, requireValues(base, { difficulty }));
  base.setup.levels.forEach((_, level) => {
    try {
      const game = playLevel(playable, level, level);
      tally[game.ending]++;
      seconds += game.seconds;
    } catch (error) {
      tally.faults++;
      console.log(`${file.name} ${level + 1}: ${error.message}`);
    }
  });
  process.stderr.write('.');
}
console.log(`\nOn ${difficulty}, in ${Math.round(seconds / 3600)} hours of play:`, tally);
if (tally.faults > 0) process.exitCode = 1;
