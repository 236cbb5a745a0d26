import type { Match } from './match.js';

/** What a host can do with the recording of a game. */
export interface Replays {
  watch(match: Match): void;
  save(match: Match): void;
  copyLink?(match: Match): void;
  keepBest(match: Match, ranking: string, value: number): void;
  keepLast(match: Match): void;
  watchBest(ranking: string): void;
  watchLast(): void;
}
