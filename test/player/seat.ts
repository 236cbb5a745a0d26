import { chooseValues } from '../../src/player/configured-game.js';
import { createLocalPlayer } from '../../src/player/local/local-mode.js';
import { openGameSaves } from '../../src/saves/game-saves.js';

export function storeOf(data = {}) {
  return {
    data,
    get: async (key) => data[key],
    update: async (key, change) => void (data[key] = change(data[key])),
  };
}

/** A player on a host whose clock, speaker and storage are the test's. */
export function seatPlayer(base, host = {}, options = {}) {
  const sounds = [];
  const store = storeOf();
  const player = createLocalPlayer(base, chooseValues(base, {}, options).values, {
    title: 'A game',
    saves: openGameSaves(store, 'game', () => {}),
    demonstrates: false,
    newSeed: () => 1,
    playSound: (tones) => sounds.push(tones),
    onChange: () => {},
    ...host,
  });
  let now = 0;
  const labels = () => player.menu().items.map(({ label }) => label);
  const item = (label) => player.menu().items[labels().indexOf(label)];
  const choose = (label) => item(label).run();
  const wait = (ms: number, frameMs = 20) => {
    for (let waited = 0; waited < ms; waited += frameMs) player.frame((now += frameMs));
  };
  const launch = () => {
    choose('Start');
    player.mode.controls.key('Enter', true, now);
    player.mode.controls.key('Enter', false, now);
    wait(200);
  };
  return { player, store, sounds, labels, item, choose, wait, launch };
}
