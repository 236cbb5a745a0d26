// An arcade on 8×8 LEDs alone, where no menu can be read. A game plays itself until it is started.
import { DARK } from '../board/board.js';
import { PAD } from '../controls/pad.js';
import { SELECT_KEYS } from '../menus/keys.js';
import { wayOf } from '../menus/menu.js';
import type { Seat } from './board-hands.js';
import { firstOf, type Stall } from './cabinet.js';
import { createKeyRouter, type MenuCommand } from './key-router.js';
import type { LocalPlayer } from './player.js';

/** For this long, a game that has been chosen shows its place in the list, as so many bars. */
const MARK_MS = 800;
const BLINK_MS = 500;
/** For a board with no button, this much of a knob's turn starts or resumes a game. */
const FIRM_TURN = 0.3;

export interface LightCabinetHost {
  stalls: readonly Stall[];
  first?: Stall;
  /** Says in words what the LEDs cannot. */
  announce(line: string): void;
}

export interface LightCabinet extends Seat {
  lights(): readonly number[];
  frame(nowMs: number): void;
}

export function createLightCabinet(host: LightCabinetHost): LightCabinet {
  const stalls = host.stalls.filter(({ hasLights }) => hasLights);
  let stall = firstOf({ ...host, stalls });
  if (!stall.hasLights) throw new Error(`${stall.title} needs a screen; on LEDs, choose matrix`);
  let clockMs: number | undefined;
  let shownMs = 0;
  const knobsAtRest = new Map<number, number>();
  let player = open();

  function open(): LocalPlayer {
    shownMs = 0;
    knobsAtRest.clear();
    return stall.open({ onChange: () => undefined });
  }

  function choose(next: Stall): void {
    stall = next;
    player = open();
    host.announce(`${stall.title}: ${stall.tagline}`);
  }

  function go(): void {
    knobsAtRest.clear();
    if (player.screen !== 'paused') player.play();
    // A saved game opens paused.
    if (player.screen === 'paused') return player.resume();
    for (const isDown of [true, false]) player.controls.key(PAD.select, isDown, 0);
  }

  function command(given: MenuCommand): void {
    if (given === 'select' || given === 'back') return go();
    if (player.screen === 'start')
      choose(stalls.at((stalls.indexOf(stall) + wayOf(given)) % stalls.length) ?? stall);
  }

  const router = createKeyRouter({
    get player() {
      return player;
    },
    command,
  });

  choose(stall);
  return {
    get player() {
      return player;
    },
    key(code, isDown, timeMs) {
      // A Sense HAT's stick has one button, which a rally has no other use for.
      const isRally = player.screen === 'game' && player.status().phase === 'playing';
      if (isRally && isDown && SELECT_KEYS.includes(code)) player.pause();
      else router.key(code, isDown, timeMs);
    },
    hearKnob(index, share) {
      if (player.screen === 'game' || player.pauseReason !== undefined) return;
      const rest = shownMs < MARK_MS ? share : (knobsAtRest.get(index) ?? share);
      knobsAtRest.set(index, rest);
      if (Math.abs(share - rest) >= FIRM_TURN) go();
    },
    frame(nowMs) {
      shownMs += nowMs - (clockMs ?? nowMs);
      clockMs = nowMs;
      router.frame(nowMs);
      player.frame(nowMs);
      const result = player.screen === 'over' ? player.menu() : undefined;
      if (!result) return;
      host.announce([result.title, result.headline, ...result.lines].join('. '));
      player = open();
    },
    lights() {
      if (player.screen === 'start' && shownMs < MARK_MS) return marksFor(stalls.indexOf(stall));
      const isBlinking = player.screen === 'paused' && shownMs % (2 * BLINK_MS) < BLINK_MS;
      return isBlinking ? DARK : (player.lights() ?? DARK);
    },
  };
}

function marksFor(index: number): number[] {
  const bars = 0b01010101 & ((1 << (2 * index + 1)) - 1);
  return [0, 0, bars, bars, bars, bars, 0, 0];
}
