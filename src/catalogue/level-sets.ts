// The brick game's level sets, for the hosts that read, list and edit them.
export { fromLevelLink, toLevelLink } from '../games/bricks/formats/link.js';
export { DamagedSetError, type LevelSet } from '../games/bricks/formats/level-set.js';
export { readLevelFile } from '../games/bricks/formats/read.js';
export { writeLevelFile } from '../games/bricks/formats/write.js';
export { loadSet } from '../games/bricks/load.js';
