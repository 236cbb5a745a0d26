import type { JSX } from 'preact';
import { findReplayGame } from '../../../catalogue/replay-game.js';
import { MOST_BYTES, MOST_MEGABYTES } from '../../../session/replay/envelope.js';
import { decodeReplay } from '../../../session/replay/format.js';
import { fromLinkText } from '../../../session/replay/link.js';
import type { PageRequest } from '../navigation.js';
import { open as openGame } from './game-page.js';

/** Shows a replay from a file on the player's disk, or from the text of a link. */
export async function open({ params, state, signal }: PageRequest<'replay'>): Promise<JSX.Element> {
  const source = state.file ?? params.text ?? '';
  if (source === '') throw new Error('a replay from a file is not kept, so open the file again');
  try {
    if (source instanceof File && source.size > MOST_BYTES)
      throw new Error(`it is over the limit of ${MOST_MEGABYTES} MB`);
    const replay = decodeReplay(
      source instanceof File ? new Uint8Array(await source.arrayBuffer()) : fromLinkText(source),
    );
    const { entry, rules } = findReplayGame(replay.name);
    const request = { params: { game: entry.game, rules }, query: {}, state: {}, signal };
    return await openGame(request, replay);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw new Error(
      `${source instanceof File ? source.name : 'the replay link'}: ${error.message}`,
      { cause: error },
    );
  }
}
