// LBreakout2's level sets are GPL, so they are read from Debian's package and never copied.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const SETS_FOLDER = '/usr/share/games/lbreakout2/levels';

export const readSets = () =>
  readdirSync(SETS_FOLDER).map((name) => ({ name, bytes: readFileSync(join(SETS_FOLDER, name)) }));
