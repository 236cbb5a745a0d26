// Sends each press to the game while it is in play, and otherwise to its menu as a command.
import { isExtra, type Button } from '../input/controller.js';
import { KEY_COMMANDS, pauses, type Command, type MenuCommand } from '../menus/commands.js';
import type { Player } from './player.js';

const REPEAT_MS = { first: 350, inMenu: 110, inPlay: 35 };
/** Both directions held this long pause the game. Rolling from one to the other is far quicker. */
const CHORD_MS = 300;
/** A press this soon after one in play was meant for the game, and picks no card. */
const STRAY_MS = 500;

export interface MenuHost {
  readonly player: Player;
  command(command: MenuCommand): void;
  /** Whether a held select should step on through the values under the cursor. */
  isOnChoice?(): boolean;
}

export interface InputRouter {
  /** One press or repeat of a key, where the host repeats keys. Returns whether it had a use. */
  typeKey(code: string, hasShift: boolean, timeMs: number): boolean;
  key: (code: string, isDown: boolean, timeMs: number) => void;
  button: (controller: number, button: Button, isDown: boolean, timeMs: number) => void;
  /** Repeats what is held. */
  frame(nowMs: number): void;
}

interface Press {
  command: Command | undefined;
  /** Gives it to the game. */
  play: (timeMs: number) => unknown;
}

interface Hold extends Press {
  sinceMs: number;
  repeatMs: number;
  /** One that has been in play never works the menu that follows. */
  hasPlayed: boolean;
}

export function createInputRouter(host: MenuHost): InputRouter {
  const holds = new Map<string, Hold>();
  const isInPlay = (): boolean => host.player.screen.kind === 'playing';
  let playedMs = -Infinity;

  /** Returns whether it had a use. */
  function route({ command, play }: Press, timeMs: number): boolean {
    const { player } = host;
    if (!isInPlay()) {
      const isStray = player.screen.kind === 'choosing' && timeMs - playedMs < STRAY_MS;
      const given = command && inMenu(command, player);
      if (given && !(isStray && given === 'select')) host.command(given);
      return given !== undefined;
    }
    if (pauses(command)) {
      player.send({ kind: 'pause' });
      return true;
    }
    if (command === 'select') playedMs = timeMs;
    return Boolean(play(timeMs));
  }

  function hold(holder: string, press: Press, timeMs: number): void {
    const repeats = press.command === 'select' ? host.isOnChoice?.() : !pauses(press.command);
    const repeatMs = repeats ? timeMs + REPEAT_MS.first : Infinity;
    holds.set(holder, { ...press, sinceMs: timeMs, repeatMs, hasPlayed: isInPlay() });
    route(press, timeMs);
  }

  const isShifted = (): boolean => holds.has('ShiftLeft') || holds.has('ShiftRight');
  const keyPress = (code: string, hasShift = false): Press => ({
    command: KEY_COMMANDS[code],
    play: (timeMs) => host.player.mode.controls.key(code, true, timeMs, hasShift || isShifted()),
  });

  return {
    typeKey: (code, hasShift, timeMs) => route(keyPress(code, hasShift), timeMs),
    key(code, isDown, timeMs) {
      if (isDown) return hold(code, keyPress(code), timeMs);
      holds.delete(code);
      host.player.mode.controls.key(code, false, timeMs);
    },
    button(index, button, isDown, timeMs) {
      const play = (atMs: number): void =>
        host.player.mode.controls.controller(index).press(button, isDown, atMs);
      const goesBack = button === 'second' && !isInPlay();
      const command = goesBack ? 'back' : isExtra(button) ? undefined : button;
      if (isDown) return hold(`${index} ${button}`, { command, play }, timeMs);
      holds.delete(`${index} ${button}`);
      play(timeMs);
    },
    frame(nowMs) {
      const chord = [holds.get('0 previous'), holds.get('0 next')];
      if (isInPlay() && chord.every((each) => each && nowMs - each.sinceMs >= CHORD_MS))
        host.player.send({ kind: 'pause' });
      for (const each of holds.values()) {
        if (nowMs < each.repeatMs || (each.hasPlayed && !isInPlay())) continue;
        each.repeatMs = nowMs + (isInPlay() ? REPEAT_MS.inPlay : REPEAT_MS.inMenu);
        each.hasPlayed = isInPlay();
        route(each, nowMs);
      }
    },
  };
}

function inMenu(command: Command, { screen }: Player): MenuCommand | undefined {
  if (command !== 'pause' && command !== 'start') return command;
  // Back from an offer is the pause menu.
  if (screen.kind === 'paused' || screen.kind === 'choosing') return 'back';
  return command === 'start' ? 'select' : undefined;
}
