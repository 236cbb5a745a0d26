// Records a golden replay. CONTRIBUTING.md says when and how.
import { readFileSync } from 'node:fs';
import { Option, program } from 'commander';
import { loadBuild } from './carom.js';
import { HANDS } from './hands.js';
import { GOLDEN_FOLDER, listGoldens } from './list.js';
import { keepGolden, playByHand } from './recording.js';
import { studyRows } from './rows.js';

async function record(ruleSet, name, asked) {
  const carom = await loadBuild(asked.build);
  const levelFile = asked.levels && { name: asked.levels, bytes: readFileSync(asked.levels) };
  const base = await carom.load(ruleSet, levelFile);
  const values = Object.fromEntries(asked.option.map((pair) => pair.split('=')));
  const { game, setup } = carom.configure(base, carom.requireValues(base, values));
  const playable = { game, setup: asked.wide ? game.widen(setup) : setup };
  const [gameName] = ruleSet.split('/');
  const how = { ...asked, hand: HANDS[asked.hand] };
  const golden = playByHand(carom, `${gameName}/${base.rules}`, playable, how);

  const rows = await studyRows(carom);
  const missed = rows.missedBy(await Promise.all(listGoldens().map(carom.openGolden)));
  const reached = rows.reachedBy(golden, missed);
  if (missed.size > 0 && reached.length === 0)
    throw new Error(`it reaches none of these, so try another seed:\n${[...missed].join('\n')}`);
  const path = `${GOLDEN_FOLDER}/${name}.carom`;
  keepGolden(carom, path, golden);
  console.log([`Recorded ${path}.`, ...reached.map((row) => `  reaches ${row}`)].join('\n'));
}

program
  .name('npm run golden --')
  .argument('<game/rules>', 'such as bricks/campaign')
  .argument('<name>', `the file under ${GOLDEN_FOLDER}, such as bricks/campaign-triple`)
  .option('--levels <file>', 'a level file, in place of the built-in levels')
  .option('--option <name=value...>', "the game's options", [])
  .option('--wide', 'with the wider paddle')
  .addOption(new Option('--hand <name>', 'who plays').choices(Object.keys(HANDS)).default('bot'))
  .option('--seed <number>', 'for the game and the hand', Number, 1)
  .option('--seconds <number>', 'the most game time', Number, 30)
  .option('--build <folder>', 'the build that plays it', 'dist')
  .action((...given) => record(...given).catch(({ message }) => program.error(message)));
await program.parseAsync();
