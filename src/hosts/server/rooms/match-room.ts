// A relay as a Colyseus room.
import { randomInt } from 'node:crypto';
import {
  matchMaker,
  Protocol,
  Room,
  ServerError,
  type Client,
  type ClientPrivate,
} from '@colyseus/core';
import { customAlphabet } from 'nanoid';
import * as v from 'valibot';
import { CODE_LENGTH, CODE_SIGNS } from '../../../online/codes.js';
import { entrySchema, MESSAGE_TYPE } from '../../../online/protocol.js';
import { VERSION, type Refusal } from '../../../online/refusals.js';
import { createRelay, type Guest, type Relay } from '../../../online/relay.js';
import type { Limits } from './limits.js';

/** Long enough to go to another app, send the link, and be forgotten by the phone meanwhile. */
const EMPTY_SECONDS = 600;
/** Twice the largest catching up. Anyone further behind is not reading. */
const MOST_UNSENT_BYTES = 20 * 2 ** 20;

const newCode = customAlphabet(CODE_SIGNS, CODE_LENGTH);
const refusal = (name: Refusal): ServerError => new ServerError(Protocol.WS_CLOSE_WITH_ERROR, name);

export function matchRoom(limits: Limits, mostRooms: number): new () => Room {
  return class MatchRoom extends Room {
    #relay: Relay | undefined;
    readonly #guests = new Map<Client, Guest>();

    static override onAuth(_token: string, entry: unknown): Promise<boolean> {
      if (!v.is(v.object({ version: v.literal(VERSION) }), entry)) throw refusal('version');
      if (!v.is(entrySchema, entry)) throw refusal('invalid');
      return Promise.resolve(true);
    }

    override async onCreate(entry: unknown): Promise<void> {
      // It has no state to send, and so needs no timer for that.
      this.patchRate = 0;
      do this.roomId = newCode();
      while (await matchMaker.driver.has(this.roomId));
      const { table } = v.parse(entrySchema, entry);
      if (!table) throw refusal('invalid');
      if (matchMaker.stats.local.roomCount >= mostRooms) throw refusal('full-server');
      this.#relay = createRelay(table, {
        newSeed: () => randomInt(2 ** 32),
        after(seconds, job) {
          const timer = setTimeout(job, 1000 * seconds).unref();
          return () => clearTimeout(timer);
        },
      });
      this.onMessage(MESSAGE_TYPE, (client, bytes: Uint8Array) => {
        const guest = this.#guests.get(client);
        if (guest) this.#relay?.receive(guest, bytes);
      });
    }

    override onJoin(client: Client, entry: unknown): void {
      const guest: Guest = {
        ...v.parse(entrySchema, entry),
        send: (bytes) => client.sendBytes(MESSAGE_TYPE, bytes),
        refuse: (name) => client.leave(Protocol.WS_CLOSE_WITH_ERROR, name),
      };
      this.#guests.set(client, guest);
      this.#relay?.join(guest);
    }

    override onLeave(client: Client, isForGood: boolean): void {
      const guest = this.#guests.get(client);
      this.#guests.delete(client);
      if (guest) this.#relay?.leave(guest, isForGood);
      if (!isForGood) this.resetAutoDisposeTimeout(EMPTY_SECONDS);
    }

    override onBeforeShutdown(): void {
      for (const guest of this.#guests.values()) guest.refuse('stopped');
      super.onBeforeShutdown();
    }

    /** Colyseus trusts the lengths inside its other kinds of message, so none of them reaches it. */
    protected override _onMessage(client: Client & ClientPrivate, bytes: Buffer): void {
      const refuse = (name: Refusal): void => {
        client.ref.removeAllListeners('message');
        this.#guests.get(client)?.refuse(name);
      };
      void limits.allows('messages', client.sessionId).then((isAllowed) => {
        const { bufferedAmount = 0 } = client.ref as { bufferedAmount?: number };
        if (!isAllowed || bufferedAmount > MOST_UNSENT_BYTES) refuse('too-fast');
      });
      const isOurs = bytes[0] === Number(Protocol.ROOM_DATA_BYTES) && bytes[1] === MESSAGE_TYPE;
      const isBare = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM].map(Number).includes(bytes[0] ?? 0);
      if (isOurs || isBare) super._onMessage(client, bytes);
      else refuse('invalid');
    }
  };
}
