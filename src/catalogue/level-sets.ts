// The brick game's level sets, for the hosts that read, list and edit them.
export { fromLevelLink, toLevelLink } from '../games/bricks/formats/link.js';
export type { LevelSet } from '../games/bricks/formats/level-set.js';
export { readLevelFile, salvageLevelFile } from '../games/bricks/formats/read.js';
export { writeLevelFile } from '../games/bricks/formats/write.js';
export { nameOfBonus } from '../games/bricks/art/bonus-icons.js';
export * from '../games/bricks/art/layout.js';
export { WORLD_NAMES } from '../games/bricks/art/worlds.js';
export { describeTrial } from '../games/bricks/bot/report.js';
export * from '../games/bricks/editing.js';
export { loadSet, RULE_SETS } from '../games/bricks/level-file-rules.js';
export type { Rules } from '../games/bricks/rules.js';
export * from '../games/bricks/setup.js';
