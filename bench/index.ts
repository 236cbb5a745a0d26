import { cpus } from 'node:os';
import { benchCampaign, benchCoOp } from './campaign.js';
import { benchCommand } from './command.js';
import { benchGames } from './games.js';
import { benchHardware } from './hardware.js';
import { benchLargePages } from './large-pages.js';
import { benchOnline } from './online.js';
import { benchOpponents } from './opponents.js';
import { benchPage } from './page.js';
import { benchPhysics } from './physics.js';
import { benchReplays } from './replays.js';
import { benchSets } from './sets.js';
import { benchWide } from './wide.js';

const PARTS: Record<string, () => boolean | Promise<boolean>> = {
  physics: benchPhysics,
  wide: benchWide,
  games: benchGames,
  opponents: benchOpponents,
  replays: benchReplays,
  campaign: benchCampaign,
  'co-op': benchCoOp,
  online: benchOnline,
  page: benchPage,
  command: benchCommand,
  'large-pages': benchLargePages,
  sets: benchSets,
  hardware: benchHardware,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Try: ${Object.keys(PARTS).join(', ')}`);
  process.exit(1);
}
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  console.log();
  if (!(await PARTS[name]())) process.exitCode = 1;
}
