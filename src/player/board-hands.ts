// Gives a board's controls to whichever player is on, and that player's lights to the board.
import { DARK, STANDING_MESSAGES, type Board, type BoardEvent } from '../board/board.js';
import type { Controls } from '../input/controls.js';
import { PAD, SECOND_SELECT } from '../input/pad.js';
import type { Player } from './player.js';
import type { PauseReason } from './screens.js';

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
    const { controls } = seat.player.mode;
    if (seat.player.screen.kind !== 'playing') return;
    if (told.controls !== controls) told = { controls, knobs: [] };
    // Someone alone follows the knob that they last turned.
    for (const index of [1 - lastMoved, lastMoved]) {
      const share = board.knobs[index];
      if (share !== undefined && share !== told.knobs[index]) controls.turnKnob(index, share);
      told.knobs[index] = share;
    }
  }

  function turn(clicks: number, nowMs: number): void {
    if (seat.player.screen.kind === 'playing') return seat.player.mode.controls.turnEncoder(clicks);
    for (let click = 0; click < Math.abs(clicks); click++) {
      for (const isDown of [true, false]) seat.key(clicks > 0 ? PAD.more : PAD.less, isDown, nowMs);
    }
  }

  function followStanding(nowMs: number): void {
    const { player } = seat;
    const isReady = board.standing === 'ready';
    isAwaited = (isAwaited && reasonOf(player) !== undefined) || (wasReady && !isReady);
    wasReady = isReady;
    resumeMs = nowMs + READY_MS;
    const reason: PauseReason = isReady
      ? { kind: 'arduino-back', text: BACK_MESSAGE }
      : { kind: 'arduino-away', text: STANDING_MESSAGES[board.standing] };
    if (isAwaited) player.send({ kind: 'pause', reason });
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
      if (reasonOf(seat.player)?.kind === 'arduino-back' && nowMs >= resumeMs)
        seat.player.send({ kind: 'resume' });
      passKnobs();
      board.show((seat.lights ? seat.lights() : seat.player.presenter.lights()) ?? DARK, nowMs);
    },
    leave(nowMs) {
      stopListening();
      board.show(DARK, nowMs);
    },
  };
}

function reasonOf({ screen }: Player): PauseReason | undefined {
  return screen.kind === 'paused' ? screen.reason : undefined;
}
