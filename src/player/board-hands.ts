// Gives a board's controls to whichever player is on, and that player's lights to the board.
import { DARK, STANDING_MESSAGES, type Board, type BoardEvent } from '../board/board.js';
import type { Controls } from '../controls/controls.js';
import { PAD, SECOND_SELECT } from '../controls/pad.js';
import type { Player } from './interface.js';

const BUTTON_CODES = [PAD.select, SECOND_SELECT, PAD.back];
const BACK_MESSAGE = 'The board is back. Get ready…';
/** Time to get a hand back on the knob. */
const READY_MS = 2000;

/** What a board is given to. */
export interface Seat {
  readonly player: Player;
  /** Takes a pad's button, on any screen. */
  key(code: string, isDown: boolean, timeMs: number): void;
  /** Hears each turn of a knob, on any screen. */
  hearKnob?(index: number, share: number): void;
  /** In place of the player's own. */
  lights?(): readonly number[] | undefined;
}

export interface BoardHands {
  /** Call it with each frame, and now and then while there are none. */
  update(nowMs: number): void;
  leave(nowMs: number): void;
}

export function giveBoard(board: Board, seat: Seat): BoardHands {
  let told: { controls?: Controls; knobs: (number | undefined)[] } = { knobs: [] };
  const known = new Set<number>();
  let lastMoved = 0;
  let wasReady = board.standing === 'ready';
  let isAwaited = false;
  let resumeMs = 0;

  /** A knob may have been turned behind a menu, or before the game began. */
  function passKnobs(): void {
    const { controls, screen } = seat.player;
    if (screen !== 'game') return;
    if (told.controls !== controls) told = { controls, knobs: [] };
    // Someone alone follows the knob that they last turned.
    for (const index of [1 - lastMoved, lastMoved]) {
      const share = board.knobs[index];
      if (share !== undefined && share !== told.knobs[index]) controls.turnKnob(index, share);
      told.knobs[index] = share;
    }
  }

  function turn(clicks: number, nowMs: number): void {
    if (seat.player.screen === 'game') return seat.player.controls.turnEncoder(clicks);
    for (let click = 0; click < Math.abs(clicks); click++) {
      for (const isDown of [true, false]) seat.key(clicks > 0 ? PAD.more : PAD.less, isDown, nowMs);
    }
  }

  function followStanding(nowMs: number): void {
    const { player } = seat;
    const isReady = board.standing === 'ready';
    isAwaited = (isAwaited && player.pauseReason !== undefined) || (wasReady && !isReady);
    wasReady = isReady;
    resumeMs = nowMs + READY_MS;
    if (isAwaited) player.pause(isReady ? BACK_MESSAGE : STANDING_MESSAGES[board.standing]);
  }

  function hear(event: BoardEvent, nowMs: number): void {
    switch (event.kind) {
      case 'knob':
        // A knob that has only just been read has not been turned.
        if (known.has(event.index)) lastMoved = event.index;
        known.add(event.index);
        seat.hearKnob?.(event.index, event.share);
        return passKnobs();
      case 'button':
        return seat.key(BUTTON_CODES[event.index] ?? '', event.isDown, nowMs);
      case 'turn':
        return turn(event.clicks, nowMs);
      case 'standing':
        known.clear();
        return followStanding(nowMs);
    }
  }

  const stopListening = board.listen(hear);
  return {
    update(nowMs) {
      if (seat.player.pauseReason === BACK_MESSAGE && nowMs >= resumeMs) seat.player.resume();
      passKnobs();
      board.show((seat.lights ? seat.lights() : seat.player.lights()) ?? DARK, nowMs);
    },
    leave(nowMs) {
      stopListening();
      board.show(DARK, nowMs);
    },
  };
}
