// What a program that imports the built package gets.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test } from 'vitest';
import * as library from '../dist/index.js';
import * as physics from '../dist/physics/index.js';
import { loadRules } from './catalogue.js';
import { carom, file } from './hosts/headless/command.js';

async function bundle(source: string, treeshake = {}) {
  const input = file(
    'entry.js',
    source.replace(/dist\/[\w/.]+/, (path) => resolve(path).replaceAll('\\', '/')),
  );
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    build: {
      write: false,
      rolldownOptions: { input, treeshake, preserveEntrySignatures: 'strict' },
    },
  });
  return output[0].code;
}

// docs/performance.md gives the figure. This keeps it from growing unnoticed.
test('all of carom/physics bundles to under 8 kB with gzip', async () => {
  const code = await bundle("export * from 'dist/physics/index.js'");
  console.log(
    `${gzipSync(code).length} bytes with gzip, ${brotliCompressSync(code).length} with Brotli`,
  );
  expect(code).toContain('there is no ball');
  expect(gzipSync(code).length).toBeLessThan(8000);
});

test('importing it, with no page, leaves nothing behind', () => {
  const script = `const globals = () => Reflect.ownKeys(globalThis).length, before = globals();
    await import('carom'); await import('carom/physics'); console.log(globals() - before)`;
  expect(
    `${execFileSync(process.execPath, ['--input-type=module', '-e', script], { timeout: 20_000 })}`,
  ).toBe('0\n');
});

test('a program pays only for what it imports', async () => {
  expect((await bundle("export { clamp } from 'dist/index.js'")).length).toBeLessThan(200);
});

test.each([
  ['library', library],
  ['physics', physics],
])('docs/%s.md names everything that is exported', (name, exported) => {
  const words = readFileSync(`docs/${name}.md`, 'utf8').split(/\W+/);
  expect(Object.keys(exported).filter((each) => !words.includes(each))).toEqual([]);
});

test('a game is recorded, saved, verified and rewound with the library alone', async () => {
  const playable = await loadRules('tennis', 'pronguino');
  const recorder = library.createRecorder(playable, 7);
  const session = library.createSession(playable, 7);
  let hashAt500;
  while (session.tick < 1300) {
    const inputs = {
      serve1: session.tick % 2,
      serve2: session.tick % 2,
      move1: session.tick % 100,
    };
    session.step(inputs);
    recorder.note(inputs, session.state);
    if (session.tick === 500) hashAt500 = library.hashState(playable.game, session.state);
  }
  const replay = library.decodeReplay(
    library.encodeReplay(library.replayOf('mine', playable, recorder, session.state)),
  );
  expect(library.findDifference(playable.game, replay)).toBeUndefined();
  expect(library.findDifference(playable.game, { ...replay, seed: 8 })).toEqual({
    matchedUntil: 0,
    differsAt: 600,
  });
  const cursor = library
    .createHistory(library.playableOf(playable.game, replay), replay)
    .newCursor();
  for (const tick of [1200, 500]) cursor.seek(tick);
  expect(library.hashState(playable.game, cursor.state)).toBe(hashAt500);
});

test('an input that no file could hold is not recorded', async () => {
  const recorder = library.createRecorder(await loadRules('tennis', 'pronguino'), 1);
  expect(() => recorder.note({ move1: 0.5 }, {})).toThrow('move1 is 0.5');
});

test("each command's help has an example", () => {
  const names = carom('--help')
    .stdout.split('Commands:')[1]
    .match(/(?<=^ {2})[a-z]+/gm);
  expect(names).toContain('serve');
  for (const name of names)
    expect(carom('help', name).stdout).toContain(`Example:\n  carom ${name}`);
});
