// A game's offer of cards, under rollback.
import { expect, test } from 'vitest';
import { isHeld, readChoice } from '../../../src/contract/channels.js';
import { findDifference } from '../../../src/session/replay/verifier.js';
import { openRoom, resultOf, ROUGH } from '../../online/link.js';

const CARDS = ['One', 'Two', 'Three'].map((label) => ({ label, text: '' }));
const OFFER_TICK = 240;

/** At its tick the first seat gets an offer, unless the second vetoes it. Then the second gets one. */
const game = {
  channels: () => [
    { kind: 'choice', name: 'card0', seat: 0 },
    { kind: 'choice', name: 'card1', seat: 1 },
    { kind: 'button', name: 'veto', seat: 1, keys: ['KeyV'] },
  ],
  start: () => ({ tick: 0, turn: -1, scores: [0, 0] }),
  step(state, inputs) {
    const card = readChoice(inputs, `card${state.turn}`);
    if (card !== undefined) state.scores[state.turn++] = card + 1;
    if (++state.tick === OFFER_TICK) state.turn = isHeld(inputs, 'veto') ? 1 : 0;
  },
  status: ({ turn, scores }) => ({
    field: { width: 100, height: 100 },
    phase: turn === 2 ? 'over' : 'serving',
    scores: [...scores],
    outcome: turn === 2 ? 'won' : undefined,
    offer: [0, 1].includes(turn)
      ? { title: 'Pick', channel: `card${turn}`, cards: CARDS }
      : undefined,
  }),
  fingerprint: ({ turn }) => [turn],
};

async function match() {
  const link = { ...ROUGH, stallEverySeconds: Infinity };
  const room = await openRoom({ game, setup: {} }, { link, hasMode: true });
  const pages = [...room.start(room.join('a'), room.join('b')), room.join('watcher')];
  const askedOf = () => pages.map(({ view }) => view?.player.screen.kind === 'choosing');
  return { room, pages, askedOf };
}

test('each offer is put to its own seat alone, outlasts a drop, and is in the replay', async () => {
  const { room, pages, askedOf } = await match();
  room.run(3);
  expect(askedOf()).toEqual([true, false, false]);
  pages[0].view.choose('Three');
  room.run(1, () => askedOf()[0]);
  expect(askedOf()).toEqual([false, true, false]);
  pages[1].leave();
  pages[1] = pages[1].comeBack();
  room.run(3);
  expect(askedOf()).toEqual([false, true, false]);
  pages[1].view.choose('Two');
  room.finish(...pages);
  for (const page of pages) {
    expect(page.client.netplay.shown.status().scores).toEqual([3, 2]);
    expect(resultOf(page)).toEqual(resultOf(pages[0]));
    expect(findDifference(game, page.client.netplay.replay('any'))).toBeUndefined();
  }
});

test('an offer that rests on a wrong guess is never shown', async () => {
  const { room, pages, askedOf } = await match();
  const { client, view } = pages[1];
  room.run(3, () => client.netplay.shown.tick > OFFER_TICK - 8);
  view.player.mode.controls.key('KeyV', true, 0);
  room.run(2, () => askedOf()[0]);
  expect(askedOf()).toEqual([false, true, false]);
});
