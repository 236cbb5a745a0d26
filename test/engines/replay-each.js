// `carom replay FILE --json` for many files in one process. It fails at the first that differs.
import { replay } from '../../dist/hosts/headless/replay.js';

for (const file of process.argv.slice(2)) await replay(file, { json: true });
