// The parts of Carom that these tools use. They are passed in, so that the same tools serve the
// source, a release's build, and a copy with a change planted in it.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const MODULES = [
  'catalogue/catalogue',
  'contract/channels',
  'contract/game',
  'contract/options',
  'contract/random',
  'physics/index',
  'platform/node/built-in-levels',
  'session/bots',
  'session/configure',
  'session/hash',
  'session/recording',
  'session/replay/format',
  'session/replay/replay',
  'session/session',
  'session/replay/verifier',
];

export async function loadCarom(importModule) {
  const carom = Object.assign({}, ...(await Promise.all(MODULES.map(importModule))));
  const bases = new Map();

  /** `name` is `GAME/RULES`. */
  function load(name, levelFile) {
    const [game, rules] = name.split('/');
    const request = { rules, levelFile, readBuiltIn: carom.readBuiltIn, date: '2027-01-02' };
    return carom.loadGame(carom.findGame(game), request);
  }

  async function baseOf(name) {
    if (!bases.has(name)) bases.set(name, load(name));
    return bases.get(name);
  }

  async function openGolden(path) {
    const replay = carom.decodeReplay(readFileSync(path));
    return { path, replay, base: await baseOf(replay.name) };
  }

  return { ...carom, load, baseOf, openGolden };
}

export function loadBuild(folder) {
  return loadCarom((name) => import(pathToFileURL(resolve(folder, `${name}.js`)).href));
}
