// A room: the connection, and the game that it is for.
import { findRuleSet, loadGame } from '../../../catalogue/catalogue.js';
import { findReplayGame } from '../../../catalogue/replay-game.js';
import { showCode } from '../../../online/codes.js';
import { decodeRoomMessage, type Table } from '../../../online/protocol.js';
import { REFUSALS } from '../../../online/refusals.js';
import { LOST_SEAT, scoreOf } from '../../../online/results.js';
import { seatingOf } from '../../../online/seating.js';
import { createRoomClient } from '../../../online/room-client.js';
import { createOnlineMode } from '../../../player/online/online-mode.js';
import { createPlayer } from '../../../player/player.js';
import type { Invitation, Room } from '../../../player/online/menus.js';
import { encodeReplay } from '../../../session/replay/format.js';
import { toLinkText } from '../../../session/replay/link.js';
import { HOME, roomAddress } from '../routes.js';
import { updateNow } from '../offline-copy.js';
import { readBuiltIn } from '../built-in-levels.js';
import { mountLoaded } from '../game/game-page.js';
import { invitationTo } from './invitation.js';
import { keepLastMatch } from './last-match.js';
import { openLine, type Line, type LineListener } from './line.js';

const PING_MS = 1000;
/** A connection can die without a word. */
const MOST_UNANSWERED_PINGS = 6;

/** Rejects with a refusal's name if it cannot get in. */
export async function showRoom(
  main: HTMLElement,
  wanted: Table | string,
  sites: readonly string[],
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
  const client = createRoomClient(seating, view, line.send);
  const quit = (): void => location.assign(HOME);
  const { title } = findRuleSet(entry, rules);

  function keepMatch(): void {
    const { netplay } = client;
    if (!netplay) return;
    const replay = toLinkText(encodeReplay(netplay.replay(client.room.table.name)));
    keepLastMatch({ code: line.code, score: scoreOf(netplay), replay });
  }
  addEventListener('pagehide', keepMatch, { signal });
  signal.addEventListener('abort', keepMatch);

  mountLoaded(main, entry, loaded, signal, { title, quit }, (base, values, host, notices) => {
    let [siteIndex, hadLostSeat] = [0, false];
    const invite = (): Invitation =>
      invitationTo(line.code, sites.at(siteIndex) ?? location.href, notices);
    const room: Room = {
      client,
      seating,
      quit,
      update: () => void updateNow(),
      trouble: undefined,
      invitation: invite(),
      changeAddress: sites.length > 1 ? changeAddress : undefined,
    };
    const player = createPlayer(host, (navigation) =>
      createOnlineMode(base, values, host, room, navigation),
    );

    function changeAddress(by: 1 | -1): void {
      siteIndex = (siteIndex + by) % sites.length;
      room.invitation = invite();
      player.mode.followRoom();
    }

    function followRoom(): void {
      // With another match under way, there is no menu to say it in.
      const { hasLostSeat, round } = client.room;
      if (hasLostSeat && !hadLostSeat && round !== undefined) notices.tell(LOST_SEAT);
      hadLostSeat = hasLostSeat;
      player.mode.followRoom();
    }

    // The page is not up until this has returned.
    queueMicrotask(() => line.listen(attend(line, room, followRoom, signal)));
    return player;
  });
}

/** Keeps `room` true to the connection, and the connection true to the tab. */
function attend(line: Line, room: Room, onChange: () => void, signal: AbortSignal): LineListener {
  const { client } = room;
  let unanswered = 0;

  function ping(): void {
    if (room.trouble) return;
    if (++unanswered > MOST_UNANSWERED_PINGS) line.drop();
    else client.ping(performance.now());
  }

  /** A hidden tab gets no frames, so it cannot play. It may well wait in the lobby. */
  function followTab(): void {
    const { seat, seats } = client.room;
    if (!document.hidden || seat === undefined || room.trouble) return;
    if (client.isNeeded) line.drop();
    else if (seats[seat] === 'ready') client.setReady(false);
  }

  const pinging = setInterval(ping, PING_MS);
  signal.addEventListener('abort', () => clearInterval(pinging));
  document.addEventListener('visibilitychange', followTab, { signal });
  return {
    receive(bytes) {
      [room.trouble, unanswered] = [undefined, 0];
      if (!client.receive(bytes, performance.now())) return;
      onChange();
      followTab();
    },
    onDown(refusal) {
      client.drop();
      room.trouble = {
        text: refusal ? REFUSALS[refusal] : 'The connection has dropped.',
        retry: refusal ? undefined : line.retry,
      };
      onChange();
    },
  };
}
