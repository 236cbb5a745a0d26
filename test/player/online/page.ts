// The real online mode, as a page has it, on a host whose clock is the test's.
import { chooseValues } from '../../../src/player/configured-game.js';
import { createOnlineMode } from '../../../src/player/online/online-mode.js';
import { createPlayer } from '../../../src/player/player.js';
import { openGameSaves } from '../../../src/saves/game-saves.js';
import { storeOf } from '../seat.js';

export function openPage(base, seating, client) {
  const sounds = [];
  const host = {
    title: 'A game',
    saves: openGameSaves(storeOf(), 'game', () => {}),
    devices: { labelOfKey: (code) => code, hasMouse: () => true, hasGamepad: () => false },
    replays: { name: 'any', attempt: (_, job) => job() },
    playSound: (tones) => sounds.push(tones),
    hasEffectsByDefault: () => true,
    onChange() {},
  };
  const room = { client, seating, invitation: { code: 'ABCD2345' }, trouble: undefined };
  const { values } = chooseValues(base, {}, {});
  const player = createPlayer(host, (navigation) =>
    createOnlineMode(base, values, host, room, navigation),
  );

  /** Holds the keys that the seat's bot would. */
  function pressKeys(nowMs: number) {
    const { seat, shown } = client.netplay;
    const wanted = base.game.bot(seat, 1).play(shown.state);
    const { controls } = player.mode;
    for (const { name, keys, less, more } of controls.channels) {
      if (keys ?? more) controls.key((keys ?? more)[0], wanted[name] > 0, nowMs);
      if (less) controls.key(less[0], wanted[name] < 0, nowMs);
    }
  }

  const view = {
    player,
    client,
    sounds,
    hasBot: false,
    /** Each number that it has shown of a count. */
    counts: [],
    receive(bytes, nowMs: number) {
      room.trouble = undefined;
      if (client.receive(bytes, nowMs)) player.mode.followRoom();
    },
    drop() {
      client.drop();
      room.trouble = { text: 'The connection has dropped.', retry() {} };
      player.mode.followRoom();
    },
    frame(nowMs: number) {
      if (view.hasBot && client.isNeeded && !player.menu()) pressKeys(nowMs);
      player.frame(nowMs);
      const { count } = player.presenter;
      const isShown = count > 0 && player.screen.kind === 'playing';
      if (isShown && count !== view.counts.at(-1)) view.counts.push(count);
    },
    choose(label: string) {
      const { items } = player.menu();
      items.find((item) => item.label === label).run();
    },
  };
  return view;
}
