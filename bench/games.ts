import { CATALOGUE } from '../dist/catalogue/catalogue.js';
import { TICKS_PER_SECOND, type Playable } from '../dist/contract/game.js';
import { simulate } from '../dist/session/simulate.js';
import { loadRules } from './load.js';
import { cpuSeconds, median } from './timing.js';

const TARGET = 1000;
const ROUNDS = 3;
const CPU_SECONDS = 0.5;

/** Game seconds for each CPU second, over whole games with their bots. */
function timesRealTime(playable: Playable, mostSeconds: number): number {
  const start = cpuSeconds();
  let ticks = 0;
  for (let seed = 0; cpuSeconds() - start < CPU_SECONDS; seed++) {
    ticks += simulate(playable, seed, mostSeconds).ticks;
  }
  return ticks / TICKS_PER_SECOND / (cpuSeconds() - start);
}

/** Returns whether every target was met. */
export async function benchGames(): Promise<boolean> {
  console.log('Games: times real time, bots included\n');
  console.log(`| game | × real time | target: ${TARGET} |\n| --- | --- | --- |`);
  const measure = (playable: Playable, seconds: number): number =>
    median(Array.from({ length: ROUNDS }, () => timesRealTime(playable, seconds)));
  let metAll = true;
  for (const { game, ruleSets } of CATALOGUE) {
    for (const { rules } of ruleSets) {
      const speed = measure(await loadRules(game, rules), 600);
      metAll &&= speed >= TARGET;
      console.log(
        `| ${game}/${rules} | ${Math.round(speed)} | ${speed >= TARGET ? 'met' : 'MISSED'} |`,
      );
    }
  }
  const crowd = measure(await loadRules('bounce', 'box', { balls: 10_000 }), 12);
  console.log(`| bounce/box, 10,000 balls | ${Math.round(crowd)} | none |`);
  return metAll;
}
