import { configure } from './vitest.config.js';

export default configure({ runs: 30_000, matches: 1000, testTimeout: 600_000 });
