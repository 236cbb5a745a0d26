// Playing in a room: the lobby, and then one match after another.
import type { Playable } from '../../contract/game.js';
import type { Option, OptionValue, OptionValues } from '../../contract/options.js';
import { createControls, type Controls } from '../../input/controls.js';
import { AWAY_SECONDS } from '../../online/protocol.js';
import { channelsOnWire } from '../../online/seating.js';
import { createSession } from '../../session/session.js';
import { configureGame, type ConfiguredGame } from '../configured-game.js';
import type { Mode, Navigation, PlayerHost } from '../mode.js';
import { baseOf, PLAYING } from '../screens.js';
import { channelsForPeople } from '../sources/match.js';
import { createOnlineSource, type OnlineSource } from '../sources/online.js';
import type { TickSource } from '../sources/tick-source.js';
import { roomMenu, type Room } from './menus.js';

export interface OnlineMode extends Mode {
  /** Call it when the room or the connection has changed. */
  followRoom(): void;
}

/** All that follows from the seat and the room's choices. */
interface Seated {
  key: string;
  game: ConfiguredGame;
  controls: Controls;
  /** The next match, standing still behind the lobby. */
  preview: TickSource;
}

export function createOnlineMode(
  base: Playable,
  values: OptionValues,
  host: PlayerHost,
  room: Room,
  navigation: Navigation,
): OnlineMode {
  const { client, seating } = room;
  const { send } = navigation;
  let ownValues = values;
  let seated = takeSeat();
  let source: OnlineSource | undefined;
  let [shownSeconds, wasHeldUp] = [AWAY_SECONDS, false];

  const isHeldUp = (): boolean => room.trouble !== undefined || client.room.seats.includes('away');
  const secondsLeft = (): number =>
    Math.max(0, Math.ceil(AWAY_SECONDS - (source?.awayMs ?? 0) / 1000));

  function takeSeat(): Seated {
    const own = client.room.seat;
    const { choices } = client.room.game;
    const game = configureGame(base, {
      ...ownValues,
      ...seating.valuesOf(choices),
      ...seating.alone(own ?? 0),
    });
    const shared = own === undefined || client.isInMatch ? [] : seating.shared;
    const options = [
      ...shared.filter(({ when }: Option) => when?.(game.values) ?? true),
      ...game.options.filter(({ affects }) => affects === 'look'),
    ];
    const sent = own === undefined ? [] : channelsOnWire(game.playable, own);
    const layout = channelsForPeople(game.playable);
    const channels = layout.filter(({ name }) => sent.some((channel) => channel.name === name));
    const session = createSession(seating.playableOf(choices), 0);
    const preview: TickSource = { kind: 'online', session, alpha: 1, advance: () => [] };
    const controls = createControls(channels, session.status().field, host.saves.keys, layout);
    return { key: keyOfSeat(), game: { ...game, options }, controls, preview };
  }

  function keyOfSeat(): string {
    return JSON.stringify([client.room.seat, client.room.game, client.isInMatch]);
  }

  function followRoom(): void {
    const { screen } = navigation;
    const { netplay } = client;
    const isNewlyHeldUp = client.isNeeded && isHeldUp() && !wasHeldUp;
    wasHeldUp = isHeldUp();
    if (seated.key !== keyOfSeat()) seated = takeSeat();
    if (screen.kind === 'replay') {
      // A match gets no frames behind a replay, and the others would wait for ever.
      if (client.isNeeded && !room.trouble) send({ kind: 'back' });
    } else if (netplay && netplay !== source?.netplay) {
      source = createOnlineSource(client, netplay, () => seated.controls, isHeldUp);
      send({ kind: 'go', to: { ...PLAYING } });
    } else if (client.isInMatch && isHeldUp()) {
      // Settings make way, or a player would miss both the news and the count that follows it.
      if ('under' in screen ? isNewlyHeldUp : screen.kind !== 'paused')
        send({ kind: 'go', to: { kind: 'paused', reason: { kind: 'held-up' } } });
    } else if (screen.kind === 'paused' && screen.reason?.kind === 'held-up') {
      send({ kind: 'resume' });
    }
    host.onChange();
  }

  const mode: OnlineMode = {
    best: 0,
    get game() {
      return seated.game;
    },
    get source() {
      return source && baseOf(navigation.screen).kind !== 'start' ? source : seated.preview;
    },
    get controls() {
      return seated.controls;
    },
    get isRunning() {
      return client.isInMatch && (!room.trouble || room.trouble.retry !== undefined);
    },
    get awaitsServe() {
      return client.isToServe;
    },
    get note() {
      if (source?.isWaiting) return 'waiting…';
      const own = client.room.seat;
      const who = own === undefined ? 'watching' : `you: ${seating.nameOf(own).toLowerCase()}`;
      return client.delayMs === undefined ? who : `${who} · ${client.delayMs} ms`;
    },
    menu: () => roomMenu({ ...room, host, mode, navigation, secondsLeft: secondsLeft() }),
    followRoom,
    followScreen: followRoom,
    followFrame() {
      if (!client.isInMatch) send({ kind: 'go', to: { kind: 'over' } });
      else if (shownSeconds !== secondsLeft()) host.onChange();
      shownSeconds = secondsLeft();
    },
    followPreferences() {
      seated = takeSeat();
      host.onChange();
    },
    setOption(name: string, value: OptionValue) {
      if (seating.shared.some((option) => option.name === name)) {
        client.choose({ ...client.room.game.choices, [name]: value });
        return followRoom();
      }
      ownValues = { ...ownValues, [name]: value };
      void host.saves.saveOption(name, value);
      mode.followPreferences();
    },
  };
  return mode;
}
