// An arcade on 8×8 LEDs alone, where no menu can be read. A game plays itself until it is started.
import { DARK } from '../arduino/arduino.js';
import { selects, type MenuCommand } from '../menus/commands.js';
import { select, wayOf } from '../menus/menu.js';
import { firstOf, type BaseLauncher, type MenuEntry } from './launcher.js';
import { createInputRouter } from './input-router.js';
import type { LocalPlayer } from './local/local-mode.js';

/** For this long, a game that has been chosen shows its place in the list, as so many bars. */
const MARK_MS = 800;
const BLINK_MS = 500;
/** For an Arduino with no button, this much of a knob's turn starts or resumes a game. */
const FIRM_TURN = 0.3;

export interface LedLauncherHost {
  entries: readonly MenuEntry[];
  first?: MenuEntry;
  /** Says in words what the LEDs cannot. */
  announce(line: string): void;
}

export interface LedLauncher extends BaseLauncher {
  lights(): readonly number[];
}

export function createLedLauncher(host: LedLauncherHost): LedLauncher {
  const entries = host.entries.filter(({ hasLights }) => hasLights);
  let entry = firstOf({ ...host, entries });
  if (!entry.hasLights) throw new Error(`${entry.title} needs a screen; on LEDs, choose matrix`);
  let clockMs: number | undefined;
  let shownMs = 0;
  const knobsAtRest = new Map<number, number>();
  let player = open();

  function open(): LocalPlayer {
    shownMs = 0;
    knobsAtRest.clear();
    return entry.open({ onChange: () => undefined });
  }

  function choose(next: MenuEntry): void {
    entry = next;
    player = open();
    host.announce(`${entry.title}: ${entry.tagline}`);
  }

  function go(): void {
    knobsAtRest.clear();
    // Cards cannot be read here, so it takes the first.
    const [card] = (player.screen.kind === 'choosing' && player.menu()?.items) || [];
    if (card) return select(card);
    if (player.screen.kind !== 'paused') player.mode.play();
    // A saved game opens paused.
    if (player.screen.kind === 'paused') return player.send({ kind: 'resume' });
    player.mode.controls.controller(0).tap('select', 0);
  }

  /** A Sense HAT's stick has one button, which a rally has no other use for. */
  function pausesRally(isSelect: boolean): boolean {
    const isRally =
      player.screen.kind === 'playing' && player.presenter.status().phase === 'playing';
    if (isSelect && isRally) player.send({ kind: 'pause' });
    return isSelect && isRally;
  }

  function command(given: MenuCommand): void {
    if (given === 'select' || given === 'back') return go();
    if (player.screen.kind === 'start')
      choose(entries.at((entries.indexOf(entry) + wayOf(given)) % entries.length) ?? entry);
  }

  const router = createInputRouter({
    get player() {
      return player;
    },
    command,
  });

  choose(entry);
  return {
    get player() {
      return player;
    },
    key: (code, isDown, timeMs) =>
      pausesRally(selects(code) && isDown) || router.key(code, isDown, timeMs),
    button: (index, button, isDown, timeMs) =>
      pausesRally(button === 'select' && isDown) || router.button(index, button, isDown, timeMs),
    hearKnob(index, share) {
      if (
        player.screen.kind === 'playing' ||
        (player.screen.kind === 'paused' && player.screen.reason)
      )
        return;
      const rest = shownMs < MARK_MS ? share : (knobsAtRest.get(index) ?? share);
      knobsAtRest.set(index, rest);
      if (Math.abs(share - rest) >= FIRM_TURN) go();
    },
    frame(nowMs) {
      shownMs += nowMs - (clockMs ?? nowMs);
      clockMs = nowMs;
      router.frame(nowMs);
      player.frame(nowMs);
      const result = player.screen.kind === 'over' ? player.menu() : undefined;
      if (!result) return;
      host.announce([result.title, result.headline, ...result.lines].join('. '));
      player = open();
    },
    lights() {
      if (player.screen.kind === 'start' && shownMs < MARK_MS)
        return marksFor(entries.indexOf(entry));
      const isBlinking = player.screen.kind === 'paused' && shownMs % (2 * BLINK_MS) < BLINK_MS;
      return isBlinking ? DARK : (player.presenter.lights() ?? DARK);
    },
  };
}

function marksFor(index: number): number[] {
  const bars = 0b01010101 & ((1 << (2 * index + 1)) - 1);
  return [0, 0, bars, bars, bars, bars, 0, 0];
}
