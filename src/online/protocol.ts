// What a room and its members, who are its players and watchers, say to each other.
// docs/online.md describes it.
import { strFromU8, strToU8 } from 'fflate/browser';
import * as v from 'valibot';
import { TICKS_PER_SECOND } from '../contract/game.js';
import { wholeBetween } from '../contract/schemas.js';
import { MOST_SEATS } from '../contract/seats.js';

export const MOST_AHEAD_TICKS = 30;
export const AWAY_SECONDS = 30;
/** Long enough to go to another app, send the link, and be forgotten by the phone meanwhile. */
export const EMPTY_SECONDS = 600;
export const MOST_MATCH_TICKS = 2 * 3600 * TICKS_PER_SECOND;
export const MOST_DELAY_MS = 60_000;
export const MOST_MESSAGE_BYTES = 2048;
export const ROOM_NAME = 'match';
/** Colyseus's message type, under which all of these go. */
export const MESSAGE_TYPE = 0;

const OPENING_BRACE = 123;
const word = v.pipe(v.string(), v.regex(/^[a-z\d/-]{1,40}$/));
const count = wholeBetween(0, Number.MAX_SAFE_INTEGER);
const secret = v.pipe(v.string(), v.minLength(16), v.maxLength(64));
const delayMs = wholeBetween(0, MOST_DELAY_MS);
const seat = wholeBetween(0, MOST_SEATS - 1);

/** The shared options. The server knows no game, so it is each page that checks their values. */
const choices = v.pipe(v.record(word, v.union([word, count])), v.maxEntries(20));
const roomGame = v.object({ name: word, seatCount: wholeBetween(1, MOST_SEATS), choices });

export const entrySchema = v.object({
  /** A secret of the page's own making, which gets its seat back. */
  key: secret,
  formerKey: v.optional(secret),
  game: v.optional(roomGame),
});

const check = v.object({
  kind: v.literal('check'),
  match: count,
  tick: count,
  hash: v.pipe(v.string(), v.regex(/^[\da-f]{16}$/)),
});

const fromMember = v.variant('kind', [
  v.object({ kind: v.literal('ready'), isReady: v.boolean() }),
  v.object({ kind: v.literal('choose'), choices }),
  /** With `choices` for the next match, such as its level. */
  v.object({ kind: v.literal('finished'), match: count, choices }),
  v.object({ kind: v.literal('ping'), sentMs: count, delayMs }),
  check,
]);

const presence = v.picklist(['empty', 'away', 'here', 'ready']);
/** Why a match stopped: it was over, it outgrew its room or the server, or a seat's wait ran out. */
const ending = v.variant('cause', [
  v.object({ cause: v.picklist(['finished', 'too-long', 'no-memory']), match: count }),
  v.object({ cause: v.literal('away'), match: count, seat }),
]);
const fromRoom = v.variant('kind', [
  v.object({
    kind: v.literal('room'),
    game: roomGame,
    /** A watcher has none. */
    seat: v.optional(seat),
    seats: v.array(presence),
    watchers: count,
    /** The one under way. */
    match: v.optional(count),
    /** The last one, for those who were there. It is sent to them again when they come back. */
    ending: v.optional(ending),
    /** Whether this watcher had a seat, and was away too long to keep it. */
    hasLostSeat: v.boolean(),
  }),
  /** The `ticks` of each seat's inputs that there are already follow it. */
  v.object({
    kind: v.literal('start'),
    match: count,
    /** The one that this page has, or had, in that match. */
    seat: v.optional(seat),
    seed: count,
    choices,
    ticks: v.array(count),
  }),
  v.object({ kind: v.literal('pong'), sentMs: count, delaysMs: v.array(delayMs) }),
  check,
]);

export type RoomGame = v.InferOutput<typeof roomGame>;
export type Entry = v.InferOutput<typeof entrySchema>;
export type Ending = v.InferOutput<typeof ending>;
export type Choices = RoomGame['choices'];
export type Presence = v.InferOutput<typeof presence>;
export type MemberMessage = v.InferOutput<typeof fromMember>;
export type RoomMessage = v.InferOutput<typeof fromRoom>;
export type RoomView = Extract<RoomMessage, { kind: 'room' }>;
export type Start = Extract<RoomMessage, { kind: 'start' }>;
export type Check = v.InferOutput<typeof check>;

export function encodeMessage(message: MemberMessage | RoomMessage): Uint8Array {
  return strToU8(JSON.stringify(message));
}

/** Anything else is a packet of inputs. */
export function isMessage(bytes: Uint8Array): boolean {
  return bytes[0] === OPENING_BRACE;
}

export function decodeMemberMessage(bytes: Uint8Array): MemberMessage {
  return v.parse(fromMember, JSON.parse(strFromU8(bytes)));
}

export function decodeRoomMessage(bytes: Uint8Array): RoomMessage {
  return v.parse(fromRoom, JSON.parse(strFromU8(bytes)));
}
