// A stay in a room, as one page has it: who is there, the delay, and the round.
import type { Inputs } from '../contract/channels.js';
import { clamp } from '../contract/vectors.js';
import type { GameEvent } from '../session/session.js';
import { createNetplay, type Netplay } from './netplay.js';
import { decodePacket } from './packets.js';
import {
  MOST_DELAY_MS,
  decodeRoomMessage,
  encodeMessage,
  isMessage,
  type Choices,
  type Ending,
  type GuestMessage,
  type RoomView,
  type Start,
} from './protocol.js';
import type { Seating } from './seating.js';

export interface RoomClient {
  readonly room: RoomView;
  /** The round under way, or else the last. */
  readonly netplay: Netplay | undefined;
  /** Whether that round still has ticks to show. */
  readonly isInRound: boolean;
  /** Whether a match is on that cannot go on without this page. */
  readonly isNeeded: boolean;
  /** Why the room ended that round, if it has. */
  readonly ending: Ending | undefined;
  /** Whether it is this page's serve, and it has not made one yet in this round. */
  readonly isToServe: boolean;
  /** From one player's hand to the other's screen, once it is known. */
  readonly delayMs: number | undefined;
  /** Returns whether it was anything but inputs. */
  receive(bytes: Uint8Array, nowMs: number): boolean;
  frame(nowMs: number, read?: (timeMs: number) => Inputs): GameEvent[];
  /** Call it when the connection drops. The room may have missed inputs, and will start the round again. */
  drop(): void;
  ping(nowMs: number): void;
  setReady(isReady: boolean): void;
  choose(choices: Choices): void;
}

export function createRoomClient(
  seating: Seating,
  firstView: RoomView,
  send: (bytes: Uint8Array) => void,
): RoomClient {
  const say = (message: GuestMessage): void => send(encodeMessage(message));
  let room = firstView;
  let netplay: Netplay | undefined;
  let finished: Netplay | undefined;
  /** Choices on their way to the room, which the next change starts from. */
  let asked: Choices | undefined;
  let isDropped = false;
  let { ending } = firstView;
  let [isServing, hasServed] = [false, false];
  let ownDelayMs = 0;
  let delayMs: number | undefined;

  function finish(round: Netplay): void {
    finished = round;
    if (round.seat === undefined || room.round !== round.start.round) return;
    const { choices } = round.start;
    const isWon = round.shown.status().outcome === 'won';
    say({
      kind: 'finished',
      round: round.start.round,
      choices: isWon ? seating.afterWin(choices) : choices,
    });
  }

  function begin(start: Start): void {
    // The room tells its last round to all who come back, and this page may have seen it out.
    const isKnown = finished?.start.round === start.round && room.round !== start.round;
    [isDropped, asked] = [false, undefined];
    if (isKnown && netplay === finished) return;
    [isServing, hasServed] = [false, false];
    const playable = seating.playableOf(start.choices);
    netplay = createNetplay(playable, start, (packet) => isDropped || send(packet));
  }

  /** For a round that the room has ended. A watcher runs behind, and has more of it to show. */
  function isSpent(round: Netplay): boolean {
    // After a drop the room has the whole of it, and tells it again unless another has begun since.
    return isDropped ? room.ending?.round !== round.start.round : round.isCaughtUp;
  }

  function followServe({ shown, seat }: Netplay): void {
    const { phase, turn = seat } = shown.status();
    hasServed ||= isServing && phase === 'playing';
    isServing = seat !== undefined && phase === 'serving' && turn === seat;
  }

  function frame(nowMs: number, read?: (timeMs: number) => Inputs): GameEvent[] {
    if (!netplay) return [];
    const isOn = room.round === netplay.start.round;
    const events = netplay.frame(nowMs, isOn ? read : undefined);
    followServe(netplay);
    if (finished !== netplay && (netplay.isDone || (!isOn && isSpent(netplay)))) finish(netplay);
    return events;
  }

  return {
    get room() {
      return asked ? { ...room, table: { ...room.table, choices: asked } } : room;
    },
    get netplay() {
      return netplay;
    },
    get isInRound() {
      return netplay !== finished;
    },
    get isNeeded() {
      return netplay !== finished && room.seat !== undefined && room.round !== undefined;
    },
    get ending() {
      return ending?.round === netplay?.start.round ? ending : undefined;
    },
    get isToServe() {
      return isServing && !hasServed;
    },
    get delayMs() {
      return delayMs;
    },
    frame,
    receive(bytes, nowMs) {
      if (!isMessage(bytes)) {
        if (netplay !== finished) netplay?.hearPacket(decodePacket(bytes));
        return false;
      }
      const message = decodeRoomMessage(bytes);
      switch (message.kind) {
        case 'room':
          room = message;
          ending = room.ending ?? ending;
          if (JSON.stringify(asked) === JSON.stringify(room.table.choices)) asked = undefined;
          break;
        case 'start':
          begin(message);
          break;
        case 'check':
          if (message.round === netplay?.start.round) netplay.hearCheck(message);
          break;
        case 'pong':
          ownDelayMs = clamp(Math.round(nowMs - message.sentMs), 1, MOST_DELAY_MS);
          delayMs = message.delaysMs.includes(0)
            ? undefined
            : Math.ceil((message.delaysMs[0] + message.delaysMs[1]) / 2);
      }
      return true;
    },
    drop: () => void ([isDropped, asked] = [true, undefined]),
    ping: (nowMs) => say({ kind: 'ping', sentMs: Math.floor(nowMs), delayMs: ownDelayMs }),
    setReady: (isReady) => say({ kind: 'ready', isReady }),
    choose(choices) {
      asked = choices;
      say({ kind: 'choose', choices });
    },
  };
}
