// A player whose game is shared with a room. A page shows it as it does any other.
import type { Playable } from '../../contract/game.js';
import type { Option, OptionValue, OptionValues } from '../../contract/options.js';
import { rebind } from '../../controls/bindings.js';
import { createControls } from '../../controls/controls.js';
import { action, type MenuItem } from '../../menus/menu.js';
import { optionItem } from '../../menus/option-item.js';
import type { Netplay } from '../../online/netplay.js';
import { AWAY_SECONDS } from '../../online/protocol.js';
import { channelsOnWire, type Seating } from '../../online/seating.js';
import type { Visit } from '../../online/visit.js';
import type { Replay } from '../../session/replay/replay.js';
import { createSession } from '../../session/session.js';
import { arrange, type Arrangement } from '../arrangement.js';
import type { Accompanied } from '../companion.js';
import { createCountdown, type Countdown } from '../countdown.js';
import type { Player, PlayerHost } from '../interface.js';
import { channelsForPeople } from '../match.js';
import type { Screen } from '../screens.js';
import { createSounder } from '../sounder.js';
import { roomMenu, type RoomContext } from './screens.js';

/** A shorter wait for the other's inputs is over before it could be read about. */
const WAIT_SHOWN_AFTER_MS = 300;

export interface RoomHost extends Pick<
  RoomContext,
  'invitation' | 'changeAddress' | 'trouble' | 'quit' | 'update'
> {
  visit: Visit;
  seating: Seating;
}

export interface OnlinePlayer extends Player {
  /** Call it when the room or the connection has changed. */
  followRoom(): void;
}

type Host = PlayerHost & { replays: Record<'open' | 'saveFile', (replay: Replay) => void> };

export function createOnlinePlayer(
  base: Playable,
  values: OptionValues,
  host: Host,
  room: RoomHost,
): OnlinePlayer {
  const { visit, seating } = room;
  const sounder = createSounder(() => seated.arrangement.sounds, host);
  let own = values;
  let asked: Screen = 'start';
  let round: Netplay | undefined;
  let seated = takeSeat();
  let countdown: Countdown | undefined;
  let [awaySinceMs, playingMs, frameMs] = [Infinity, 0, 0];
  let summary = '';

  const isHeldUp = (): boolean => room.trouble !== undefined || visit.room.seats.includes('away');
  const secondsLeft = (): number =>
    Math.max(0, Math.ceil(AWAY_SECONDS - Math.max(0, frameMs - awaySinceMs) / 1000));

  /** All that follows from the seat, the choices and the round. */
  function takeSeat(): Accompanied &
    Pick<Player, 'controls'> & { arrangement: Arrangement; key: string } {
    const { seat, table } = visit.room;
    const all = arrange(base, {
      ...own,
      ...seating.valuesOf(table.choices),
      ...seating.alone(seat ?? 0),
    });
    const shared = seat === undefined || visit.isInRound ? [] : seating.shared;
    const options = [
      ...shared.filter(({ when }: Option) => when?.(all.values) ?? true),
      ...all.options.filter(({ affects }) => affects === 'look'),
    ];
    const sent = seat === undefined ? [] : channelsOnWire(all.playable, seat);
    // Keys are kept for a whole layout, so all of it is bound before any is left out.
    const channels = rebind(channelsForPeople(all.playable), host.saves.keys).filter(({ name }) =>
      sent.some((channel) => channel.name === name),
    );
    const isShowingRound = round && (visit.isInRound || asked === 'over');
    const session =
      isShowingRound && round ? round.shown : createSession(seating.playableOf(table.choices), 0);
    return {
      key: keyOfSeat(),
      arrangement: { ...all, options, ranking: 'online' },
      run: { session },
      channels,
      controls: createControls(channels, session.status().field),
    };
  }

  function keyOfSeat(): string {
    return JSON.stringify([visit.room.seat, visit.room.table, visit.isInRound, asked === 'over']);
  }

  function screenNow(): Screen {
    if (!visit.isInRound) return asked;
    return isHeldUp() ? 'paused' : asked === 'start' ? 'game' : asked;
  }

  function followRoom(): void {
    const isNewRound = round !== visit.netplay;
    if (isNewRound) [round, asked] = [visit.netplay, 'start'];
    if (isNewRound || seated.key !== keyOfSeat()) seated = takeSeat();
    if (isHeldUp()) seated.controls.releaseAll();
    host.onChange();
  }

  function show(screen: Screen): void {
    asked = screen === 'game' ? 'start' : screen;
    seated.controls.releaseAll();
    followRoom();
  }

  function setOption(name: string, value: OptionValue): void {
    if (seating.shared.some((option) => option.name === name)) {
      visit.choose({ ...visit.room.table.choices, [name]: value });
      return followRoom();
    }
    own = { ...own, [name]: value };
    void host.saves.saveOption(name, value);
    player.followPreferences();
  }

  function replayItems(): MenuItem[] {
    const replay = (use: (replay: Replay) => void) => (): void => {
      if (round) use(round.replay(visit.room.table.name));
    };
    function watch(watched: Replay): void {
      if (visit.room.seat !== undefined) visit.setReady(false);
      host.replays.open(watched);
    }
    return round
      ? [
          action('Watch replay', replay(watch)),
          action('Save replay', replay(host.replays.saveFile)),
        ]
      : [];
  }

  function frame(nowMs: number): void {
    const wasInRound = visit.isInRound;
    const isHeld = wasInRound && isHeldUp();
    frameMs = nowMs;
    awaySinceMs = isHeld ? Math.min(awaySinceMs, nowMs) : Infinity;
    // After a drop or a stall all get a count, so that nobody is caught out.
    if (isHeld || round?.hasStalled || (round?.start.ticks[0] && !playingMs))
      countdown = createCountdown(() => host.onChange());
    const mayPlay = !isHeld && !countdown?.frame(nowMs);
    const events = visit.frame(
      nowMs,
      mayPlay ? (timeMs) => seated.controls.read(timeMs) : undefined,
    );
    if (!mayPlay || !round?.isWaiting || !playingMs) playingMs = nowMs;
    const status = seated.run.session.status();
    player.companion?.follow(seated, events, nowMs);
    sounder.playEvents(events, status.field, player.companion);
    const before = summary;
    summary = JSON.stringify([
      status,
      secondsLeft(),
      player.note,
      round?.differsAt,
      visit.isToServe,
    ]);
    if (wasInRound && !visit.isInRound) show('over');
    else if (summary !== before) host.onChange();
  }

  const player: OnlinePlayer = {
    get controls() {
      return seated.controls;
    },
    get channels() {
      return seated.channels;
    },
    get arrangement() {
      return seated.arrangement;
    },
    get screen() {
      return screenNow();
    },
    get isRunning() {
      return (
        (visit.isInRound && (!room.trouble || room.trouble.retry !== undefined)) ||
        player.companion?.isBusy === true
      );
    },
    get hasServed() {
      return !visit.isToServe;
    },
    get count() {
      return countdown?.count ?? 0;
    },
    get note() {
      const { seat } = visit.room;
      if (visit.isInRound && frameMs - playingMs > WAIT_SHOWN_AFTER_MS) return 'waiting…';
      const who = seat === undefined ? 'watching' : `you: ${seating.nameOf(seat).toLowerCase()}`;
      return visit.delayMs === undefined ? who : `${who} · ${visit.delayMs} ms`;
    },
    isShared: true,
    match: undefined,
    pauseReason: undefined,
    followRoom,
    followPreferences() {
      seated = takeSeat();
      host.onChange();
    },
    status: () => seated.run.session.status(),
    lights: () => undefined,
    menu: () =>
      roomMenu(screenNow(), {
        ...room,
        title: host.title,
        secondsLeft: secondsLeft(),
        options: seated.arrangement.options,
        itemOf: (option) =>
          optionItem(option, seated.arrangement.values[option.name] ?? option.initial, (value) =>
            setOption(option.name, value),
          ),
        replayItems: replayItems(),
        show,
      }),
    frame,
    lookFrom: (look) => ({ ...look, best: 0, options: seated.arrangement.values }),
    draw(surface, look) {
      const { game, state } = seated.run.session;
      const drawGame = (dressed: typeof look): void =>
        game.draw(surface, state, dressed, round && visit.isInRound ? round.alpha : 1);
      if (player.companion) player.companion.draw(seated, surface, look, drawGame);
      else drawGame(look);
    },
    sound: sounder.play,
    pause() {
      if (screenNow() === 'game') show('paused');
    },
    lookAway: () => seated.controls.releaseAll(),
    resume() {
      if (asked === 'paused') show('game');
    },
    showOptions: () => show('options'),
    setOption,
  };
  return player;
}
