// A room, as one page has it: who is there, the delay, and the match.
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
  type MemberMessage,
  type RoomView,
  type Start,
} from './protocol.js';
import type { Seating } from './seating.js';

export interface RoomClient {
  readonly room: RoomView;
  /** The match under way, or else the last. */
  readonly netplay: Netplay | undefined;
  /** Whether that match still has ticks to show. */
  readonly isInMatch: boolean;
  /** Whether a match is on that cannot go on without this page. */
  readonly isNeeded: boolean;
  /** Why the room ended that match, if it has. */
  readonly ending: Ending | undefined;
  /** Whether it is this page's serve, and it has not made one yet in this match. */
  readonly isToServe: boolean;
  /** The longest from one player's hand to another's screen, once it is known. */
  readonly delayMs: number | undefined;
  /** Returns whether it was anything but inputs. */
  receive(bytes: Uint8Array, nowMs: number): boolean;
  frame(nowMs: number, read?: (timeMs: number) => Inputs): GameEvent[];
  /** Call it when the connection drops. The room may have missed inputs, and will start the match again. */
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
  const say = (message: MemberMessage): void => send(encodeMessage(message));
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

  function finish(match: Netplay): void {
    finished = match;
    if (match.seat === undefined || room.match !== match.start.match) return;
    const { choices } = match.start;
    const isWon = match.shown.status().outcome === 'won';
    say({
      kind: 'finished',
      match: match.start.match,
      choices: isWon ? seating.afterWin(choices) : choices,
    });
  }

  function begin(start: Start): void {
    // The room tells its last match to all who come back, and this page may have seen it out.
    const isKnown = finished?.start.match === start.match && room.match !== start.match;
    [isDropped, asked] = [false, undefined];
    if (isKnown && netplay === finished) return;
    [isServing, hasServed] = [false, false];
    const playable = seating.playableOf(start.choices);
    netplay = createNetplay(playable, start, (packet) => isDropped || send(packet));
  }

  /** For a match that the room has ended. A watcher runs behind, and has more of it to show. */
  function isSpent(match: Netplay): boolean {
    // After a drop the room has the whole of it, and tells it again unless another has begun since.
    return isDropped ? room.ending?.match !== match.start.match : match.isCaughtUp;
  }

  function followServe({ shown, seat }: Netplay): void {
    const { phase, turn = seat } = shown.status();
    hasServed ||= isServing && phase === 'playing';
    isServing = seat !== undefined && phase === 'serving' && turn === seat;
  }

  function frame(nowMs: number, read?: (timeMs: number) => Inputs): GameEvent[] {
    if (!netplay) return [];
    const isOn = room.match === netplay.start.match;
    const events = netplay.frame(nowMs, isOn ? read : undefined);
    followServe(netplay);
    if (finished !== netplay && (netplay.isDone || (!isOn && isSpent(netplay)))) finish(netplay);
    return events;
  }

  return {
    get room() {
      return asked ? { ...room, game: { ...room.game, choices: asked } } : room;
    },
    get netplay() {
      return netplay;
    },
    get isInMatch() {
      return netplay !== finished;
    },
    get isNeeded() {
      return netplay !== finished && room.seat !== undefined && room.match !== undefined;
    },
    get ending() {
      return ending?.match === netplay?.start.match ? ending : undefined;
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
          if (JSON.stringify(asked) === JSON.stringify(room.game.choices)) asked = undefined;
          break;
        case 'start':
          begin(message);
          break;
        case 'check':
          if (message.match === netplay?.start.match) netplay.hearCheck(message);
          break;
        case 'pong': {
          ownDelayMs = clamp(Math.round(nowMs - message.sentMs), 1, MOST_DELAY_MS);
          const [longest = 0, next = 0] = message.delaysMs.toSorted((one, other) => other - one);
          delayMs = message.delaysMs.includes(0) ? undefined : Math.ceil((longest + next) / 2);
        }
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
