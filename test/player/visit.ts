import { loadSet, readLevelFile } from '../../src/catalogue/level-sets.js';
import { select } from '../../src/menus/menu.js';
import { createReplayHost, fetchReplayCodec } from '../../src/ui/replay/replay-host.js';
import { openGameSaves } from '../../src/saves/game-saves.js';
import { createBots } from '../../src/session/bots.js';
import { seatPlayer, storeOf } from './seat.js';

export const setOf = (rules: string, ...grids: string[]) =>
  loadSet(
    readLevelFile({
      name: '',
      bytes: Buffer.from(
        `rules: ${rules}\n${grids.map((grid, at) => `level: L${at}\n${grid}\n`).join('')}`,
      ),
    }),
  );

export const settled = () => new Promise((resolve) => setImmediate(resolve));

const botsOf = new WeakMap();
let seeds = 0;

/** As a new tab would: it has only what is in `data`, which it shares with other tabs. */
export async function visit(base, data = {}, options = {}, host = {}) {
  const troubles = [];
  const report = (trouble) => troubles.push(trouble);
  const saves = openGameSaves(storeOf(data), 'game', report);
  await Promise.all([saves.refresh(), fetchReplayCodec()]);
  const replays = createReplayHost('game', { notify: report, withdraw: () => {} });
  const seat = seatPlayer(
    base,
    { saves, replays, newSeed: () => 1000 * ++seeds, ...host },
    { ...saves.options, ...options },
  );
  const { player, wait } = seat;
  return {
    ...seat,
    saves,
    data,
    troubles,
    /** The result of the replay that this item opens. */
    async watch(label: string) {
      seat.choose(label);
      await settled();
      const { replay } = player.screen.source;
      player.send({ kind: 'back' });
      return replay.result;
    },
    pick: (start: string) =>
      select(player.menu().items.find(({ label }) => label.startsWith(start))),
    /** The game's own bot takes the controls, for this long or until `isEnough`. */
    playWell(ms: number, isEnough = () => false) {
      const { match } = player.mode;
      const seats = match.channels.map(({ seat }) => seat);
      const bots = botsOf.get(match) ?? createBots(match.playable, match.recording.seed, seats);
      botsOf.set(match, bots);
      match.controls.read = () => bots.play(match.session.state);
      for (
        let waited = 0;
        waited < ms && player.screen.kind === 'playing' && !isEnough();
        waited += 100
      )
        wait(100, 100);
      match.useKeys({});
    },
  };
}
