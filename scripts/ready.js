// The command for `setup.js`. It fails unless all that it is asked for is there in the end.
//   node scripts/ready.js [packages] [build] [engines] [drivers] [bench] [a key of NEEDS]…
import { howToGet, lacks, NEEDS } from './needs.js';
import { setUp } from './setup.js';

try {
  const wanted = process.argv.slice(2);
  await setUp(wanted);
  const missing = wanted.filter((name) => name in NEEDS && lacks(name));
  if (missing.length > 0) throw new Error(missing.map((name) => howToGet(name)).join('\n'));
} catch (error) {
  console.error(`Carom is not ready: ${error.message}`);
  process.exitCode = 1;
}
