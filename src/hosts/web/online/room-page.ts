// A room: the connection, and the game that it is for.
import { findRuleSet, loadGame } from '../../../catalogue/catalogue.js';
import { findReplayGame } from '../../../catalogue/replay-game.js';
import { showCode } from '../../../online/codes.js';
import { decodeRoomMessage, type Table } from '../../../online/protocol.js';
import { REFUSALS } from '../../../online/refusals.js';
import { seatingOf } from '../../../online/seating.js';
import { createVisit } from '../../../online/visit.js';
import { createOnlinePlayer, type RoomHost } from '../../../player/online/player.js';
import { HOME, roomAddress } from '../address.js';
import { readBuiltIn } from '../built-in-levels.js';
import { mountLoaded } from '../game-page.js';
import { invitationTo } from './invitation.js';
import { openLine, type Line, type LineListener } from './line.js';

const PING_MS = 1000;
/** A connection can die without a word. */
const MOST_UNANSWERED_PINGS = 6;

/** Rejects with a refusal's name if it cannot get in. */
export async function showRoom(
  main: HTMLElement,
  wanted: Table | string,
  site: string,
  signal: AbortSignal,
): Promise<void> {
  const line = await openLine(wanted, signal);
  const view = decodeRoomMessage(line.greeting);
  if (view.kind !== 'room') throw new Error('version');
  if (signal.aborted) return;
  history.replaceState(null, '', roomAddress(showCode(line.code)));

  const { entry, rules } = findReplayGame(view.table.name);
  const loaded = await loadGame(entry, { rules, readBuiltIn });
  const seating = seatingOf(loaded);
  const visit = createVisit(seating, view, line.send);
  const quit = (): void => location.assign(HOME);
  const { title } = findRuleSet(entry, rules);

  mountLoaded(main, entry, loaded, signal, { title, quit }, (base, values, host) => {
    const room: RoomHost = {
      visit,
      seating,
      quit,
      trouble: undefined,
      invitation: invitationTo(line.code, site, host.notify),
    };
    const player = createOnlinePlayer(base, values, host, room);
    // The page is not up until this has returned.
    queueMicrotask(() => line.listen(attend(line, room, () => player.followRoom(), signal)));
    return player;
  });
}

/** Keeps `room` true to the connection, and the connection true to the tab. */
function attend(
  line: Line,
  room: RoomHost,
  onChange: () => void,
  signal: AbortSignal,
): LineListener {
  const { visit } = room;
  let unanswered = 0;

  function ping(): void {
    if (room.trouble) return;
    if (++unanswered > MOST_UNANSWERED_PINGS) line.drop();
    else visit.ping(performance.now());
  }

  /** A hidden tab gets no frames, so it cannot play. It may well wait in the lobby. */
  function followTab(): void {
    const { seat, seats } = visit.room;
    if (!document.hidden || seat === undefined || room.trouble) return;
    if (visit.isInRound && visit.room.round !== undefined) line.drop();
    else if (seats[seat] === 'ready') visit.setReady(false);
  }

  const pinging = setInterval(ping, PING_MS);
  signal.addEventListener('abort', () => clearInterval(pinging));
  document.addEventListener('visibilitychange', followTab, { signal });
  return {
    receive(bytes) {
      [room.trouble, unanswered] = [undefined, 0];
      if (!visit.receive(bytes, performance.now())) return;
      onChange();
      followTab();
    },
    onDown(refusal) {
      visit.drop();
      room.trouble = {
        text: refusal ? REFUSALS[refusal] : 'The connection has dropped.',
        retry: refusal ? undefined : line.retry,
      };
      onChange();
    },
  };
}
