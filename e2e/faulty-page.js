/* global document, window */
import { mount } from 'carom';

/** Mounts a game in which `entry` throws, from the tick `from` on. */
window.mountFaulty = (entry, from) => {
  const sound = {
    channels: () => [],
    start: () => ({ tick: 0 }),
    step: (state) => void state.tick++,
    status: () => ({ field: { width: 100, height: 100 }, phase: 'playing', scores: [0] }),
    fingerprint: ({ tick }) => [tick],
    draw() {},
  };
  function faulty(...given) {
    const tick = given.find((each) => each?.tick !== undefined)?.tick ?? 0;
    if (tick >= from) throw new RangeError('no such ball');
    return sound[entry](...given);
  }
  const options = { title: 'Mine', quit: () => game.unmount() };
  const game = mount(document.querySelector('#game'), { ...sound, [entry]: faulty }, {}, options);
};
