// Where a game's ticks come from. The presenter shows any of the four in the same way.
import type { Channel } from '../../contract/channels.js';
import type { GameEvent, SessionView } from '../../session/session.js';

export interface TickSource {
  readonly kind: 'local' | 'online' | 'replay' | 'demo';
  /** The game as it is to be shown. After a jump, or in a new game, it is another object. */
  readonly session: SessionView;
  /** How far to draw from the tick before toward the last one, from 0 to 1. */
  readonly alpha: number;
  /** The channels of the people who are playing here, whom the assists are for. */
  readonly channels?: readonly Channel[];
  /** Whether something outside is holding play up. It then goes on with a count. */
  readonly isHeld?: boolean;
  readonly isSilent?: boolean;
  /** Plays the ticks that are due, and gives their events. At a `pace` of 0, time stands still. */
  advance(nowMs: number, pace: number): readonly GameEvent[];
}
