import { findReplayGame } from '../../../catalogue/replay-game.js';
import { MOST_BYTES, MOST_MEGABYTES } from '../../../session/replay/envelope.js';
import { decodeReplay } from '../../../session/replay/format.js';
import { fromLinkText } from '../../../session/replay/link.js';
import { showGame } from './game-page.js';

/** `source` is a file from the player's disk, or the text of a link. */
export async function showReplay(
  main: HTMLElement,
  source: File | string,
  signal: AbortSignal,
): Promise<void> {
  if (source === '') throw new Error('a replay from a file is not kept, so open the file again');
  try {
    if (source instanceof File && source.size > MOST_BYTES)
      throw new Error(`it is over the limit of ${MOST_MEGABYTES} MB`);
    const replay = decodeReplay(
      source instanceof File ? new Uint8Array(await source.arrayBuffer()) : fromLinkText(source),
    );
    const { entry, rules } = findReplayGame(replay.name);
    await showGame(
      main,
      { kind: 'game', game: entry.game, rules, options: {} },
      { replay },
      signal,
    );
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw new Error(
      `${source instanceof File ? source.name : 'the replay link'}: ${error.message}`,
      { cause: error },
    );
  }
}
