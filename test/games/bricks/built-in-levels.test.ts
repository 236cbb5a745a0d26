import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLevelFile } from '../../../src/games/bricks/formats/read.js';
import { loadBase } from '../../catalogue.js';

test.each(readdirSync('levels'))(
  '%s reads the same built in as it does from a player',
  async (name) => {
    const { rules, levels } = readLevelFile({ name, bytes: readFileSync(`levels/${name}`) });
    expect((await loadBase('bricks', rules.name)).setup.levels).toEqual(levels);
  },
);
