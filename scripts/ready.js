// The command for `setup.js`. It fails unless all that it is asked for is there in the end.
//   node scripts/ready.js [packages] [build] [engines] [drivers] [bench] [a key of NEEDS]…
import { howToGet, lacks, NEEDS } from './needs.js';
import { giveUp, setUpOrExit } from './setup.js';

const wanted = process.argv.slice(2);
await setUpOrExit(wanted);
const missing = wanted.filter((name) => name in NEEDS && lacks(name));
if (missing.length > 0) giveUp(missing.map((name) => howToGet(name)).join('\n'));
