// A row is one thing that the rules can do, such as "bricks/campaign: power-up gun acts". The rows
// that are wanted come from today's rules. Those that are reached come from playing the goldens.
import { GAME_ROWS } from './game-rows.js';
import { studyOptions } from './option-rows.js';
import { playGolden } from './trace.js';

export async function studyRows(carom) {
  const studies = new Map();
  const wanted = new Set();
  for (const { game, ruleSets } of carom.CATALOGUE) {
    for (const { rules } of ruleSets) {
      const name = `${game}/${rules}`;
      const base = await carom.baseOf(name);
      const options = studyOptions(carom, base);
      studies.set(name, options);
      const sounds = base.game.sounds?.(carom.initialValues(carom.optionsOf(base))) ?? {};
      for (const kind of Object.keys(sounds)) wanted.add(`${game}: event ${kind}`);
      wanted.add(`${game}: revision ${base.setup.revision ?? 1}`);
      const channels = options.setups.flatMap((setup) => base.game.channels(setup));
      const rows = [
        'unfinished',
        ...channels.map((channel) => `input ${channel.name}`),
        ...options.wanted,
        ...(GAME_ROWS[game]?.wanted(base.setup, options) ?? []),
      ];
      for (const row of rows) wanted.add(`${name}: ${row}`);
    }
  }

  /** Those of the rows `sought` that this golden reaches. */
  function reachedBy(golden, sought) {
    const { base, replay } = golden;
    const [game] = replay.name.split('/');
    const [reached, tried] = [new Set(), new Set()];
    const differsWith = (change) =>
      carom.findDifference(base.game, { ...replay, ...change }) !== undefined;

    /** `holds` may play the golden again, so it is asked only once, and only if need be. */
    function reach(row, holds = () => true, owner = replay.name) {
      const whole = `${owner}: ${row}`;
      if (sought.has(whole) && !tried.has(whole) && holds()) reached.add(whole);
      tried.add(whole);
    }

    const { setup } = carom.playableOf(base.game, replay);
    reach(`revision ${setup.revision ?? 1}`, undefined, game);
    const { values, rows } = studies.get(replay.name).read(setup);
    for (const row of rows) reach(row);
    // An input counts if the game would have gone differently without it.
    for (const track of replay.tracks.filter(({ ticks }) => ticks.length > 0)) {
      const tracks = replay.tracks.filter((other) => other !== track);
      reach(`input ${track.name}`, () => differsWith({ tracks }));
    }
    const watcher = GAME_ROWS[game]?.watch?.({ setup, values, reach, differsWith });
    const { outcome = 'unfinished', stars } = playGolden(carom, golden, (state, events) => {
      for (const { kind } of events) reach(`event ${kind}`, undefined, game);
      watcher?.(state, events);
    });
    reach(outcome);
    reach(`${stars} stars`);
    return [...reached];
  }

  function missedBy(goldens) {
    const missed = new Set(wanted);
    for (const golden of goldens) for (const row of reachedBy(golden, missed)) missed.delete(row);
    return missed;
  }

  return { wanted, reachedBy, missedBy };
}
