// Prints the first golden that a build plays differently. It takes the build's folder, and a game.
import { loadBuild } from './carom.js';
import { listGoldens } from './list.js';
import { findFault, readTraces } from './trace.js';

const [build, game = ''] = process.argv.slice(2);
const carom = await loadBuild(build);
const traces = readTraces();
for (const path of listGoldens().filter((each) => each.includes(`golden/${game}`))) {
  const fault = findFault(carom, await carom.openGolden(path), traces[path]);
  if (!fault) continue;
  console.log(`${path}: ${fault}`);
  break;
}
