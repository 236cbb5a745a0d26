// Which Node.js Carom asks for, and what a test run says when it cannot run everything.
import { readFileSync } from 'node:fs';
import { subset } from 'semver';
import { afterEach, expect, test, vi } from 'vitest';
import { howToGet, lacks } from '../../scripts/needs.js';
import { summarize } from '../../scripts/summary.js';
import { folder } from '../hosts/headless/command.js';

const { engines, scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));

afterEach(() => vi.unstubAllEnvs());

test('what builds and runs Carom supports each long-term Node.js that Carom accepts', () => {
  const longTerm = '^20.19.0 || ^22.12.0 || ^24.0.0';
  expect(subset(longTerm, engines.node)).toBe(true);
  const narrower = Object.entries(packages).filter(
    ([path, { dev, engines }]) =>
      (!dev || /\/(vite|typescript)$/.test(path)) && !subset(longTerm, engines?.node ?? '*'),
  );
  expect(narrower.map(([path]) => path)).toEqual([]);
});

test('the README names each oldest Node.js that Carom accepts', () => {
  const readme = readFileSync('README.md', 'utf8');
  for (const version of engines.node.match(/\d+\.\d+(?=\.)/g)) expect(readme).toContain(version);
});

test('no script needs a POSIX shell', () => {
  expect(Object.values(scripts).filter((script) => /\b[A-Z_]+=|[$';]/.test(script))).toEqual([]);
});

test('a program that is not on the PATH is lacking, and each system is told how to get it', () => {
  vi.stubEnv('PATH', folder);
  expect(lacks('redis')).toBe(true);
  expect(howToGet('redis', 'linux')).toContain('sudo apt install redis-server');
  expect(howToGet('redis', 'darwin')).toContain('brew install redis');
  expect(howToGet('firmware', 'win32')).toContain('needs Linux');
});

test('a skip is listed, and is a failure only in a strict run', () => {
  const runs = [{ hasPassed: true, skipped: ['a.test.ts', 'a.test.ts'] }];
  expect(summarize(runs, ['socat'], false)).toEqual({
    hasPassed: true,
    text: expect.stringMatching(/Skipped 2 tests in a.test.ts[^]*apt install socat/),
  });
  expect(summarize(runs, [], true).hasPassed).toBe(false);
  expect(summarize([], ['chromium'], true).hasPassed).toBe(false);
  expect(summarize([{ hasPassed: true, skipped: [] }], [], true).hasPassed).toBe(true);
  expect(summarize([{ hasPassed: false, skipped: [] }], [], false).hasPassed).toBe(false);
});
