// A replay's hashes cover what a player sees, once in five seconds. A golden's trace pins what they
// leave out: when and where each event happened, and the stars at the end.
import { readFileSync } from 'node:fs';

export const TRACES_FILE = 'test/replays/golden-traces.json';

export const readTraces = () => JSON.parse(readFileSync(TRACES_FILE, 'utf8'));

/** Plays a golden through. `onTick` gets the state after each tick, and that tick's events. */
export function playGolden(carom, { base, replay }, onTick) {
  const events = [];
  const playable = carom.playableOf(base.game, replay);
  const session = carom.createSession(playable, replay.seed, (event) => events.push(event));
  const nextInputs = carom.readInputsFrom(replay, 0);
  while (session.tick < replay.ticks) {
    session.step(nextInputs());
    onTick(session.state, events);
    events.length = 0;
  }
  return session.status();
}

export function traceOf(carom, golden) {
  const places = {};
  const { stars } = playGolden(carom, golden, (_state, events) => {
    for (const { kind, tick, x, y } of events) (places[kind] ??= []).push([tick, x, y]);
  });
  const digestOf = (list) => carom.hashBytes(new TextEncoder().encode(JSON.stringify(list)));
  const digests = Object.entries(places).map(([kind, list]) => [
    kind,
    `${list.length} ${digestOf(list).slice(0, 8)}`,
  ]);
  return { ...Object.fromEntries(digests), ...(stars !== undefined && { stars }) };
}

/**
 * Says how a golden now plays differently, or gives `undefined`. A kind of event that its trace
 * lacks is not compared, so a game can gain a new sound.
 */
export function findFault(carom, golden, recorded) {
  if (!recorded) return `it has no trace in ${TRACES_FILE}`;
  const difference = carom.findDifference(golden.base.game, golden.replay);
  if (difference) return `its hash differs by tick ${difference.differsAt}`;
  const trace = traceOf(carom, golden);
  const changed = Object.keys(recorded).filter((kind) => trace[kind] !== recorded[kind]);
  return changed.length > 0 ? `its trace differs in ${changed.join(', ')}` : undefined;
}
