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
  type GuestMessage,
  type RoomView,
} from './protocol.js';
import type { Seating } from './seating.js';

export interface Visit {
  readonly room: RoomView;
  /** The round under way, or else the last. */
  readonly netplay: Netplay | undefined;
  /** Whether that round still has ticks to show. */
  readonly isInRound: boolean;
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

export function createVisit(
  seating: Seating,
  firstView: RoomView,
  send: (bytes: Uint8Array) => void,
): Visit {
  const say = (message: GuestMessage): void => send(encodeMessage(message));
  let room = firstView;
  let netplay: Netplay | undefined;
  let finished: Netplay | undefined;
  /** Choices on their way to the room, which the next change starts from. */
  let asked: Choices | undefined;
  let isDropped = false;
  let ownDelayMs = 0;
  let delayMs: number | undefined;

  function finish(round: Netplay): void {
    finished = round;
    if (round.seat === undefined) return;
    const { choices } = round.start;
    const isWon = round.shown.status().outcome === 'won';
    say({
      kind: 'finished',
      round: round.start.round,
      choices: isWon ? seating.afterWin(choices) : choices,
    });
  }

  function frame(nowMs: number, read?: (timeMs: number) => Inputs): GameEvent[] {
    if (!netplay) return [];
    const isOn = room.round === netplay.start.round;
    const events = netplay.frame(nowMs, isOn ? read : undefined);
    // A watcher runs behind, so the room's round ends before theirs does.
    if (finished !== netplay && (netplay.isDone || (!isOn && netplay.isWaiting))) finish(netplay);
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
    get delayMs() {
      return delayMs;
    },
    frame,
    receive(bytes, nowMs) {
      if (!isMessage(bytes)) {
        netplay?.hearPacket(decodePacket(bytes));
        return false;
      }
      const message = decodeRoomMessage(bytes);
      switch (message.kind) {
        case 'room':
          room = message;
          if (JSON.stringify(asked) === JSON.stringify(room.table.choices)) asked = undefined;
          break;
        case 'start':
          [isDropped, asked] = [false, undefined];
          netplay = createNetplay(
            seating.playableOf(message.choices),
            message,
            room.seat,
            (packet) => isDropped || send(packet),
          );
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
