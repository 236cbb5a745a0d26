// A room: the connection, and the game that it is for.
import type { JSX } from 'preact';
import { findRuleSet, loadGame } from '../../../catalogue/catalogue.js';
import { findReplayGame } from '../../../catalogue/replay-game.js';
import type { Loaded } from '../../../contract/loading.js';
import { seatsOf } from '../../../contract/seats.js';
import { showCode } from '../../../online/codes.js';
import { decodeRoomMessage } from '../../../online/protocol.js';
import { REFUSALS } from '../../../online/refusals.js';
import { LOST_SEAT, scoreOf } from '../../../online/results.js';
import { seatingOf } from '../../../online/seating.js';
import { createRoomClient } from '../../../online/room-client.js';
import { createOnlineMode } from '../../../player/online/online-mode.js';
import { createPlayer } from '../../../player/player.js';
import type { Invitation, Room } from '../../../player/online/menus.js';
import { encodeReplay } from '../../../session/replay/format.js';
import { toLinkText } from '../../../session/replay/link.js';
import { linkTo } from '../routes.js';
import { updateNow } from '../offline-copy.js';
import { readBuiltIn } from '../built-in-levels.js';
import type { MakePlayer } from '../../mount.js';
import { GameView } from '../game/game-view.js';
import { invitationTo } from './invitation.js';
import { keepLastMatch } from './last-match.js';
import { openConnection, type Connection, type ConnectionListener } from './connection.js';

const PING_MS = 1000;
/** A connection can die without a word. */
const MOST_UNANSWERED_PINGS = 6;

/** A new room for the game of that name, or the room with that code. */
export type Wanted = { name: string } | { code: string };

function loadNamed(name: string): Promise<Loaded> {
  const { entry, rules } = findReplayGame(name);
  return loadGame(entry, { rules, readBuiltIn });
}

/** A new room must be told how many seats its game has, so that is loaded first. */
async function enter(wanted: Wanted, signal: AbortSignal): Promise<[Connection, Loaded?]> {
  if ('code' in wanted) return [await openConnection(wanted.code, signal)];
  const loaded = await loadNamed(wanted.name);
  const game = { name: wanted.name, seatCount: seatsOf(loaded).length, choices: {} };
  return [await openConnection(game, signal), loaded];
}

/** Rejects with a refusal's name if it cannot get in. */
export async function openRoom(
  wanted: Wanted,
  sites: readonly string[],
  signal: AbortSignal,
): Promise<JSX.Element> {
  const [connection, madeFor] = await enter(wanted, signal);
  const view = decodeRoomMessage(connection.greeting);
  if (view.kind !== 'room') throw new Error('version');
  signal.throwIfAborted();
  history.replaceState(null, '', linkTo('room', { code: showCode(connection.code) }));

  const { entry, rules } = findReplayGame(view.game.name);
  const { title } = findRuleSet(entry, rules);
  const loaded = madeFor ?? (await loadNamed(view.game.name));
  const seating = seatingOf(loaded);
  if (seating.seatCount !== view.game.seatCount) throw new Error('version');
  const client = createRoomClient(seating, view, connection.send);
  const quit = (): void => location.assign(linkTo('home', {}));

  function keepMatch(): void {
    const { netplay } = client;
    if (!netplay) return;
    const replay = toLinkText(encodeReplay(netplay.replay(client.room.game.name)));
    keepLastMatch({ code: connection.code, score: scoreOf(netplay), replay });
  }
  addEventListener('pagehide', keepMatch, { signal });
  signal.addEventListener('abort', keepMatch);

  const makePlayer: MakePlayer = (base, values, host, notices) => {
    let [siteIndex, hadLostSeat] = [0, false];
    const invite = (): Invitation =>
      invitationTo(connection.code, sites.at(siteIndex) ?? location.href, notices);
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
      const { hasLostSeat, match } = client.room;
      if (hasLostSeat && !hadLostSeat && match !== undefined) notices.tell(LOST_SEAT);
      hadLostSeat = hasLostSeat;
      player.mode.followRoom();
    }

    // The page is not up until this has returned.
    queueMicrotask(() => connection.listen(watchConnection(connection, room, followRoom, signal)));
    return player;
  };
  return <GameView game={entry.game} options={{ title, quit }} {...{ loaded, makePlayer }} />;
}

/** Keeps `room` true to the connection, and the connection true to the tab. */
function watchConnection(
  connection: Connection,
  room: Room,
  onChange: () => void,
  signal: AbortSignal,
): ConnectionListener {
  const { client } = room;
  let unanswered = 0;

  function ping(): void {
    if (room.trouble) return;
    if (++unanswered > MOST_UNANSWERED_PINGS) connection.drop();
    else client.ping(performance.now());
  }

  /** A hidden tab gets no frames, so it cannot play. It may well wait in the lobby. */
  function followTab(): void {
    const { seat, seats } = client.room;
    if (!document.hidden || seat === undefined || room.trouble) return;
    if (client.isNeeded) connection.drop();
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
        retry: refusal ? undefined : connection.retry,
      };
      onChange();
    },
  };
}
