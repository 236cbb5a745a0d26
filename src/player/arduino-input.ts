// Gives an Arduino's controls to whichever player is on, and that player's lights to the Arduino.
import { DARK, STATE_MESSAGES, type Arduino, type ArduinoEvent } from '../arduino/arduino.js';
import type { Controls } from '../input/controls.js';
import type { InputRouter } from './input-router.js';
import type { Player } from './player.js';
import type { PauseReason } from './screens.js';

/** The two before it are the first two people's. */
const PAUSE_BUTTON = 2;
const BACK_MESSAGE = 'The board is back. Get ready…';
/** Time to get a hand back on the knob. */
const READY_MS = 2000;

/** What an Arduino is given to. */
export interface InputTarget extends Pick<InputRouter, 'button'> {
  readonly player: Player;
  /** Hears each turn of a knob, on any screen. */
  hearKnob?(index: number, share: number): void;
  /** In place of the player's own. */
  lights?(): readonly number[] | undefined;
}

export interface ArduinoInput {
  /** Call it with each frame, and now and then while there are none. */
  update(nowMs: number): void;
  leave(nowMs: number): void;
}

export function bindArduino(arduino: Arduino, target: InputTarget): ArduinoInput {
  let told: { controls?: Controls; knobs: (number | undefined)[] } = { knobs: [] };
  const known = new Set<number>();
  let lastMoved = 0;
  let wasReady = arduino.state === 'ready';
  let isAwaited = false;
  let resumeMs = 0;

  /** A knob may have been turned behind a menu, or before the game began. */
  function passKnobs(): void {
    const { controls } = target.player.mode;
    if (target.player.screen.kind !== 'playing') return;
    if (told.controls !== controls) told = { controls, knobs: [] };
    // Someone alone follows the knob that they last turned.
    for (const index of [1 - lastMoved, lastMoved]) {
      const share = arduino.knobs[index];
      if (share !== undefined && share !== told.knobs[index])
        controls.controller(index).turnKnob(share);
      told.knobs[index] = share;
    }
  }

  function turn(clicks: number, nowMs: number): void {
    const { screen, mode } = target.player;
    if (screen.kind === 'playing') return mode.controls.controller(0).turnEncoder(clicks);
    for (let click = 0; click < Math.abs(clicks); click++) {
      for (const isDown of [true, false])
        target.button(0, clicks > 0 ? 'next' : 'previous', isDown, nowMs);
    }
  }

  function followState(nowMs: number): void {
    const { player } = target;
    const isReady = arduino.state === 'ready';
    isAwaited = (isAwaited && reasonOf(player) !== undefined) || (wasReady && !isReady);
    wasReady = isReady;
    resumeMs = nowMs + READY_MS;
    const reason: PauseReason = isReady
      ? { kind: 'arduino-back', text: BACK_MESSAGE }
      : { kind: 'arduino-away', text: STATE_MESSAGES[arduino.state] };
    if (isAwaited) player.send({ kind: 'pause', reason });
  }

  function hear(event: ArduinoEvent, nowMs: number): void {
    switch (event.kind) {
      case 'knob':
        // A knob that has only just been read has not been turned.
        if (known.has(event.index)) lastMoved = event.index;
        known.add(event.index);
        target.hearKnob?.(event.index, event.share);
        return passKnobs();
      case 'button':
        return event.index === PAUSE_BUTTON
          ? target.button(0, 'back', event.isDown, nowMs)
          : target.button(event.index, 'select', event.isDown, nowMs);
      case 'turn':
        return turn(event.clicks, nowMs);
      case 'state':
        known.clear();
        return followState(nowMs);
    }
  }

  const stopListening = arduino.listen(hear);
  return {
    update(nowMs) {
      if (reasonOf(target.player)?.kind === 'arduino-back' && nowMs >= resumeMs)
        target.player.send({ kind: 'resume' });
      passKnobs();
      const rows = target.lights ? target.lights() : target.player.presenter.lights();
      arduino.show(rows ?? DARK, nowMs);
    },
    leave(nowMs) {
      stopListening();
      arduino.show(DARK, nowMs);
    },
  };
}

function reasonOf({ screen }: Player): PauseReason | undefined {
  return screen.kind === 'paused' ? screen.reason : undefined;
}
