import { simulate } from '../dist/session/simulate.js';
import { loadRules } from './load.js';

const MATCHES_FROM_EACH_SIDE = 100;
const DUELS = [
  { game: 'tennis', rules: 'ping-duel', seats: ['left', 'right'] },
  { game: 'tennis', rules: 'pronguino', seats: ['left', 'right'] },
  { game: 'pencil', rules: 'wars', seats: ['blue', 'red'] },
];
const PAIRS = [
  ['medium', 'easy'],
  ['hard', 'medium'],
  ['hard', 'easy'],
];

/** Returns whether the stronger computer won most matches of every pairing. */
export async function benchOpponents(): Promise<boolean> {
  console.log('Computer opponents: share of matches won by the stronger\n');
  console.log(`| game | ${PAIRS.map((pair) => pair.join(' v ')).join(' | ')} |`);
  console.log('| --- '.repeat(PAIRS.length + 1) + '|');
  let isInOrder = true;
  for (const { game, rules, seats } of DUELS) {
    const shares: number[] = [];
    for (const [stronger, weaker] of PAIRS) {
      let wins = 0;
      for (const [seat, outcome] of ['won', 'lost'].entries()) {
        const playable = await loadRules(game, rules, {
          [seats[seat]]: stronger,
          [seats[1 - seat]]: weaker,
        });
        for (let seed = 0; seed < MATCHES_FROM_EACH_SIDE; seed++) {
          if (simulate(playable, seed, 3600).outcome === outcome) wins++;
        }
      }
      shares.push(wins / (2 * MATCHES_FROM_EACH_SIDE));
    }
    isInOrder &&= shares.every((share) => share > 0.5);
    console.log(
      `| ${game}/${rules} | ${shares.map((share) => `${Math.round(100 * share)}%`).join(' | ')} |`,
    );
  }
  return isInOrder;
}
