// A room and its pages on a simulated network, in simulated time.
import { createRandom, randomBetween } from '../../src/contract/random.js';
import { decodeRoomMessage } from '../../src/online/protocol.js';
import { createRelay } from '../../src/online/relay.js';
import { seatingOf } from '../../src/online/seating.js';
import { createRoomClient } from '../../src/online/room-client.js';
import { createBots } from '../../src/session/bots.js';
import { loadBase } from '../catalogue.js';
import { openPage } from '../player/online/page.js';

export const ONLINE = ['tennis/ping-duel', 'tennis/pronguino', 'bricks/co-op', 'pencil/wars'];
/** Each page's match trip to the room, so one player is that far from the other each way. */
export const ROUGH = { roundTripMs: 150, jitterMs: 40, stallEverySeconds: 20 };
export const CLEAN = { roundTripMs: 40, jitterMs: 0, stallEverySeconds: Infinity };

/** `game` is a name or a playable. With `hasMode`, each page runs the online mode, as its `view`. */
export async function openRoom(
  game,
  { seed = 1, link = ROUGH, choices = {}, hasMode = false, onLogGrown = () => {} } = {},
) {
  const base = typeof game === 'string' ? await loadBase(...game.split('/')) : game;
  const seating = seatingOf(base);
  const random = createRandom(seed);
  const [pipes, pages, timers] = [[], [], new Set()];
  let [nowMs, matches] = [0, 0];
  const relay = createRelay(
    { name: 'any', seatCount: seating.seatCount, choices },
    {
      newSeed: () => seed + matches++,
      onLogGrown,
      after(seconds, job) {
        const timer = { atMs: nowMs + 1000 * seconds, job };
        timers.add(timer);
        return () => timers.delete(timer);
      },
    },
  );

  /** Like TCP, it keeps order: a stall holds up all that is behind it. */
  function pipe(page, deliver) {
    const queue = [];
    const nextStall = () => nowMs + link.stallEverySeconds * randomBetween(random, 1, 2000);
    let stallMs = nextStall();
    const send = (bytes) => {
      const isStalled = nowMs > stallMs;
      if (isStalled) stallMs = nextStall();
      const jitter = link.jitterMs * randomBetween(random, -0.5, 0.5);
      queue.push({
        atMs: nowMs + link.roundTripMs / 2 + jitter + (isStalled ? 1000 : 0),
        bytes: bytes.slice(),
      });
    };
    pipes.push(() => {
      while (!page.isStalled && queue[0]?.atMs <= nowMs) deliver(queue.shift().bytes);
    });
    return send;
  }

  /** `rate` is how fast its clock runs. */
  function join(
    key: string,
    {
      client = undefined,
      view = undefined,
      rate = 1,
      frameMs = 1000 / 60,
      ownSeating = seating,
      formerKey = undefined,
    } = {},
  ) {
    const page = {
      client,
      view,
      /** While it is true, nothing reaches the page or leaves it. */
      isStalled: false,
      events: [],
      sent: 0,
      refusal: undefined,
      isUp: true,
      dueMs: nowMs,
    };
    const member = {
      key,
      formerKey,
      refuse: (refusal) => Object.assign(page, { refusal, isUp: false }),
      send: pipe(page, (bytes) => {
        if (!page.isUp) return;
        page.client ??= createRoomClient(ownSeating, decodeRoomMessage(bytes), (sent) =>
          page.send(sent),
        );
        if (hasMode) page.view ??= openPage(base, ownSeating, page.client);
        (page.view ?? page.client).receive(bytes, nowMs);
      }),
    };
    const toRoom = pipe(page, (bytes) => relay.receive(member, bytes));
    const bots = new Map();
    page.send = (bytes) => ((page.sent += bytes.length), toRoom(bytes));
    page.play = ({ playable, seat, shown }) => {
      if (!bots.has(playable)) bots.set(playable, createBots(playable, seed + matches, [seat]));
      return bots.get(playable).play(shown.state);
    };
    page.leave = (isForGood = false) => ((page.isUp = false), relay.leave(member, isForGood));
    /** The same page on a new connection. */
    page.comeBack = () => {
      (page.view ?? page.client).drop();
      const back = join(key, { client: page.client, view: page.view });
      page.send = back.send;
      return back;
    };
    page.frame = () => {
      if (!page.isUp || nowMs < page.dueMs) return;
      page.dueMs += frameMs;
      if (hasMode) return page.view?.frame(nowMs * rate);
      const events = page.client?.frame(nowMs * rate, () => page.play(page.client.netplay));
      page.events.push(...(events ?? []));
    };
    pages.push(page);
    relay.join(member);
    return page;
  }

  function run(seconds: number, until = () => false) {
    for (const endMs = nowMs + 1000 * seconds; nowMs < endMs && !until(); nowMs += 4) {
      for (const timer of timers) if (timer.atMs <= nowMs && timers.delete(timer)) timer.job();
      for (const flow of pipes) flow();
      for (const page of pages) page.frame();
    }
  }

  function start(...players) {
    run(5, () => players.every((page) => page.client));
    for (const page of players) page.client.setReady(true);
    run(5, () => players.every((page) => page.client.isInMatch));
    return players;
  }

  const finish = (...all) =>
    run(7200, () => all.every(({ client }) => client?.netplay && !client.isInMatch));
  return { seating, relay, join, run, start, finish };
}

export const resultOf = (page) => page.client.netplay.replay('').result;
