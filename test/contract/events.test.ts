import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { createHistory } from '../../src/session/history.js';
import { createRecorder } from '../../src/session/recording.js';
import { replayOf } from '../../src/session/replay/replay.js';
import { createVerifier } from '../../src/session/replay/verifier.js';

const TYPED = `
import type { Emit, Game } from './game.js';
type Event = { kind: 'wall' } | { kind: 'break'; subject: { colour: string } };
declare const emit: Emit<Event>;
emit('wall', 0, 0);
emit('break', 0, 0, { colour: 'red' });
emit('wal', 0, 0); // wrong
emit('break', 0, 0); // wrong
emit('break', 0, 0, 7); // wrong
declare const typed: Game<null, number, Event>;
typed.feel = { react: (kind, at) => (kind === 'break' ? { shards: { ...at, count: 1 } } : {}) };
typed.feel = { react: (_kind, at) => ({ shards: { colour: at.colour, count: 1 } }) }; // wrong
typed.marks = { break: 'point' };
typed.marks = { goal: 'point' }; // wrong
export const any: Game = typed;
declare const plain: Game<null, number>;
plain.step = (_state, _inputs, say) => (say('any', 0, 0), say('thing', 0, 0, 7));
plain.feel = { react: (kind) => (kind === 'any' ? {} : undefined) };
`;

test('declared events are checked by the compiler, and a game need not declare any', () => {
  const file = 'src/contract/typed-events.ts';
  const options = { strict: true, noEmit: true, types: [], skipLibCheck: true };
  Object.assign(options, { module: ts.ModuleKind.NodeNext, lib: ['lib.es2023.d.ts'] });
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name.endsWith(file) ? TYPED : ts.sys.readFile(name));
  const program = ts.createProgram([file], options, host);
  const source = program.getSourceFile(file);
  const lines = TYPED.split('\n');
  const refused = program
    .getSemanticDiagnostics(source)
    .map(({ start }) => lines[source.getLineAndCharacterOfPosition(start).line]);
  expect(refused).toEqual(lines.filter((line) => line.endsWith('// wrong')));
}, 60_000);

test("a replay's marks are the events that its game marks, whatever they are called", () => {
  const game = {
    channels: () => [],
    start: () => ({ tick: 0 }),
    step: (state, _inputs, emit) => emit(['ball-lost', 'goal', 'splash'][state.tick++], 0, 0),
    status: () => ({ field: { width: 1, height: 1 }, phase: 'playing', scores: [0] }),
    fingerprint: ({ tick }) => [tick],
    marks: { goal: 'point', splash: 'loss' },
  };
  const playable = { game, setup: null };
  const [state, recorder] = [game.start(), createRecorder(playable, 1)];
  while (state.tick < 3) {
    game.step(state, {}, () => {});
    recorder.note({}, state);
  }
  const replay = replayOf('own', playable, recorder, state);
  const verifier = createVerifier(createHistory(playable, replay), replay.result);
  verifier.work();
  expect(verifier.marks).toEqual([
    { tick: 2, kind: 'point' },
    { tick: 3, kind: 'lost' },
  ]);
});

test("no code outside the games names one of the brick game's events", () => {
  const naming = readdirSync('src', { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !file.startsWith('games'))
    .filter((file) =>
      /'(ball-lost|life-lost|level-cleared|bolt|crack)'/.test(readFileSync(`src/${file}`, 'utf8')),
    );
  expect(naming).toEqual([]);
});
