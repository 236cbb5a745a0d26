// The golden replays in JavaScriptCore. Node is in test/replays. The browsers are in test/system.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodeReplay, encodeReplay } from '../../dist/session/replay/format.js';
import { RULE_SETS } from '../catalogue.js';
import { GOLDEN_FOLDER, listGoldens } from '../replays/golden-tools/list.js';
import { file } from '../hosts/headless/command.js';

/** npm installs Bun's build for this machine, and no other system's. */
function findBun() {
  const builds = 'test/engines/node_modules/@oven';
  const [plainest] = readdirSync(builds).sort((a, b) => a.length - b.length);
  return join(builds, plainest, 'bin', process.platform === 'win32' ? 'bun.exe' : 'bun');
}

const run = (program: string, ...words: string[]) =>
  execFileSync(program, words, { encoding: 'utf8', stdio: 'pipe' }).trim();

const SAMPLE = `${GOLDEN_FOLDER}/tennis-pronguino.carom`;
const resultOf = (path: string) => decodeReplay(readFileSync(path)).result;

test('the other engine is JavaScriptCore', () => {
  expect(run(findBun(), '--print', 'typeof process.versions.webkit')).toBe('string');
});

test.each(RULE_SETS)('%s/%s has a golden replay of over ten seconds', (game, rules) => {
  const { name, result } = decodeReplay(readFileSync(`${GOLDEN_FOLDER}/${game}-${rules}.carom`));
  expect([name, result.ticks > 1200]).toEqual([`${game}/${rules}`, true]);
});

test('every golden replay verifies in Bun, and one with another seed does not', () => {
  const verify = (...paths: string[]) => run(findBun(), 'test/engines/replay-each.js', ...paths);
  const goldens = listGoldens();
  const results = JSON.parse(`[${verify(...goldens).replace(/}\s*\n{/g, '},{')}]`);
  expect(results).toMatchObject(goldens.map(resultOf));

  const altered = encodeReplay({ ...decodeReplay(readFileSync(SAMPLE)), seed: 12_345 });
  expect(() => verify(file('altered.carom', altered))).toThrow('differently');
});

test('the command prints the recorded result in Node and in Bun', () => {
  for (const engine of [process.execPath, findBun()]) {
    const printed = run(engine, 'dist/cli.js', 'replay', SAMPLE, '--json');
    expect(JSON.parse(printed)).toMatchObject(resultOf(SAMPLE));
  }
});
