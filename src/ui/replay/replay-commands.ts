// What a replay's keys and buttons do, and what the page says of it as it plays.
import { TICKS_PER_SECOND } from '../../contract/game.js';
import type { ReplaySource } from '../../player/sources/replay.js';
import { describeDifference } from '../../session/replay/verifier.js';
import type { PlayerPage } from '../player/player-page.js';

const TOPIC = 'replay on show';
const JUMP_TICKS = 5 * TICKS_PER_SECOND;

const ACTIONS = {
  togglePlay: (source) => (source.isPlaying ? source.pause() : source.resume()),
  stepBack: (source) => source.stopAt(source.tick - 1),
  stepOn: (source) => source.stopAt(source.tick + 1),
  slower: (source) => source.changeSpeed(-1),
  faster: (source) => source.changeSpeed(1),
  jumpBack: (source) => source.seek(source.tick - JUMP_TICKS),
  jumpOn: (source) => source.seek(source.tick + JUMP_TICKS),
  takeOver(source, { player }) {
    const moment = source.takeOver();
    if (moment) player.mode.takeOver?.(moment);
  },
} satisfies Record<string, (source: ReplaySource, page: PlayerPage) => void>;

export type ReplayCommand = keyof typeof ACTIONS;

export const REPLAY_KEYS: Readonly<Record<string, ReplayCommand>> = {
  Space: 'togglePlay',
  Enter: 'togglePlay',
  KeyP: 'togglePlay',
  ArrowLeft: 'stepBack',
  ArrowRight: 'stepOn',
  ArrowDown: 'slower',
  ArrowUp: 'faster',
  PageUp: 'jumpBack',
  PageDown: 'jumpOn',
  KeyT: 'takeOver',
};

export function commandReplay(page: PlayerPage, command: ReplayCommand): void {
  const { screen } = page.player;
  if (screen.kind !== 'replay') return;
  ACTIONS[command](screen.source, page);
  page.refresh();
}

/** Returns a function to call after each frame. */
export function followReplay({ player, notices, refresh, signal }: PlayerPage): () => void {
  let toldOf: ReplaySource | undefined;
  const shown = (): ReplaySource | undefined =>
    player.screen.kind === 'replay' ? player.screen.source : undefined;
  // The thumb may be let go anywhere. A finger on a slider ends as a touch, and not as a pointer.
  for (const type of ['pointerup', 'touchend', 'touchcancel', 'blur'])
    addEventListener(type, () => shown()?.hold(false), { signal });

  return () => {
    const source = shown();
    if (toldOf && toldOf !== source) {
      toldOf = undefined;
      notices.withdraw(TOPIC);
    }
    if (!source) return;
    const { difference } = source.verifier;
    if (difference && !toldOf) {
      toldOf = source;
      const how = describeDifference(difference, source.replay.result);
      notices.notify(`This replay differs: ${how}.`, TOPIC);
    }
    refresh();
  };
}
