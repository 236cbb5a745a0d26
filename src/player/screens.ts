// Every screen that a player can be on, and the one function that leads from each to the next.
import type { Menu } from '../menus/menu.js';
import type { ReplaySource } from './sources/replay.js';

/** Why a game has stopped, when the player did not ask it to. */
export interface PauseReason {
  kind: 'unplugged' | 'arduino-away' | 'arduino-back' | 'held-up';
  text?: string;
}

/** These open over another screen, and lead back to it. */
export type Overlay =
  | { kind: 'options' }
  | { kind: 'settings' }
  /** `asking` is the id of the control that waits for its new key. */
  | { kind: 'keys'; asking?: string; refused?: string }
  | { kind: 'top-ten'; ranking: string; run?: number }
  | { kind: 'replay'; source: ReplaySource }
  /** A menu of the host's own, such as the one that connects an Arduino. */
  | { kind: 'device'; menu(close: () => void): Menu };

/** These have no game under way. */
export type FrontScreen =
  { kind: 'start' } | { kind: 'levels' } | { kind: 'saved'; remark?: string };

export type BaseScreen =
  | FrontScreen
  | { kind: 'playing' }
  | { kind: 'choosing' }
  | { kind: 'paused'; reason?: PauseReason; remark?: string }
  | { kind: 'over' };

export type Screen = BaseScreen | (Overlay & { under: Screen });

export type ScreenAction =
  | { kind: 'go'; to: BaseScreen }
  | { kind: 'open'; overlay: Overlay }
  | { kind: 'back' }
  | { kind: 'pause'; reason?: PauseReason }
  | { kind: 'resume' }
  /** The game has been put aside, from behind whatever is open. */
  | { kind: 'leave-game' };

export const START = { kind: 'start' } as const;
export const PLAYING = { kind: 'playing' } as const;

/** It gives the same object back when the action does nothing there. */
export function nextScreen(screen: Screen, action: ScreenAction): Screen {
  switch (action.kind) {
    case 'go':
      return action.to;
    case 'open':
      return { ...action.overlay, under: beneath(screen, action.overlay) };
    case 'back':
      if ('under' in screen) return screen.under;
      if (screen.kind === 'paused') return PLAYING;
      return isInPlay(screen) ? { kind: 'paused' } : START;
    case 'pause':
      // What a device said of an earlier pause may no longer be so.
      return isInPlay(screen) || (screen.kind === 'paused' && screen.reason)
        ? { kind: 'paused', reason: action.reason }
        : screen;
    case 'resume':
      return screen.kind === 'paused' ? PLAYING : screen;
    case 'leave-game':
      return 'under' in screen ? { ...screen, under: nextScreen(screen.under, action) } : START;
  }
}

/** What an overlay will lead back to. Opening it again does not pile it up. */
function beneath(screen: Screen, { kind }: Overlay): Screen {
  if ('under' in screen)
    return screen.kind === 'settings' && kind === 'keys' ? screen : screen.under;
  return isInPlay(screen) ? { kind: 'paused' } : screen;
}

export function isInPlay({ kind }: Screen): boolean {
  return kind === 'playing' || kind === 'choosing';
}

export function baseOf(screen: Screen): BaseScreen {
  return 'under' in screen ? baseOf(screen.under) : screen;
}

export function isFront({ kind }: BaseScreen): boolean {
  return kind === 'start' || kind === 'levels' || kind === 'saved';
}
