// The menus of a room.
import { labelOf, type Option } from '../../contract/options.js';
import { action, type Menu, type MenuItem } from '../../menus/menu.js';
import { showCode } from '../../online/codes.js';
import type { Netplay } from '../../online/netplay.js';
import { AWAY_SECONDS, type Presence } from '../../online/protocol.js';
import { describeResult, LOST_SEAT, scoreOf } from '../../online/results.js';
import type { Seating } from '../../online/seating.js';
import type { RoomClient } from '../../online/room-client.js';
import { optionItem } from '../../menus/option-item.js';
import { overlayItem, replayItems, settingsItems } from '../menus/context.js';
import type { Mode, Navigation, PlayerHost } from '../mode.js';
import { START } from '../screens.js';

export interface Invitation {
  code: string;
  link: string;
  hostname: string;
  /** An SVG path of unit squares, in a square of `size`. */
  qr: Menu['qr'];
  /** Whether the link is of no use on any other device. */
  isLocal: boolean;
  copy(): void;
}

type Trouble = { text: string; retry: (() => void) | undefined };

/** A room, and this page's connection to it. */
export interface Room {
  client: RoomClient;
  seating: Seating;
  invitation: Invitation;
  /** Steps through the server's addresses, if it has more than one. */
  changeAddress: ((by: 1 | -1) => void) | undefined;
  /** Fetches the page afresh from the server. */
  update: () => void;
  /** Why the page has no connection, and whether it is trying for one. */
  trouble: Trouble | undefined;
  quit: () => void;
}

export interface RoomContext extends Room {
  host: PlayerHost;
  mode: Mode;
  navigation: Navigation;
  /** Left to a player who is away. */
  secondsLeft: number;
}

const PRESENCE: Record<Presence, string> = {
  empty: 'free',
  away: 'away',
  here: 'not ready',
  ready: 'ready',
};

export function roomMenu(context: RoomContext): Menu | undefined {
  const { client, seating, trouble, quit, host, navigation } = context;
  const { screen } = navigation;
  const leave = action('Leave', quit);
  const back = (): void => navigation.send({ kind: 'back' });
  const away = client.room.seats.flatMap((presence, seat) => (presence === 'away' ? seat : []));
  if (trouble) return troubleMenu(trouble, context, leave);
  if (screen.kind === 'options') return optionMenu(context, back);
  if (screen.kind === 'over' && client.netplay) return endMenu(client.netplay, context, leave);
  if (!client.isInMatch) return lobbyMenu(context, leave);
  if (screen.kind === 'playing') return undefined;
  if (away.length === 0)
    return {
      title: 'Online',
      lines: [
        'The match goes on behind this menu.',
        ...(client.isNeeded
          ? [`If you leave, it waits ${AWAY_SECONDS} seconds for you to come back.`]
          : []),
      ],
      items: [action('Resume', back), ...settingsItems(host, navigation), leave],
      back,
    };
  // Leave is not the first item, since the serve key may be down as this appears.
  return {
    title: 'Waiting…',
    headline: `${context.secondsLeft}`,
    lines: away.map(
      (seat) => `${seating.nameOf(seat)} is away, and has ${AWAY_SECONDS} seconds to come back.`,
    ),
    items: [action('Copy link', () => context.invitation.copy()), leave],
  };
}

function troubleMenu({ text, retry }: Trouble, context: RoomContext, leave: MenuItem): Menu {
  const { client, seating } = context;
  const { netplay, isInMatch, ending } = client;
  const result = netplay && !isInMatch ? describeResult(netplay, ending, seating) : [];
  return {
    title: retry ? 'Reconnecting…' : 'Disconnected',
    headline: netplay && scoreOf(netplay),
    lines: [text, ...result.slice(0, 1).map((title) => `Last match: ${title}`)],
    // The first item has the focus, and a key may be on its way down.
    items: [...(retry ? [action('Try now', retry)] : []), ...matchReplayItems(context), leave],
  };
}

function lobbyMenu(context: RoomContext, leave: MenuItem): Menu {
  const { invitation, changeAddress: change, host, navigation } = context;
  const { options } = context.mode.game;
  const isInviting = context.client.room.seats.includes('empty');
  const where = invitation.isLocal
    ? 'Only this computer can open it. For others, run "carom serve --host".'
    : 'Send a friend the link, or the code.';
  return {
    title: host.title,
    headline: showCode(invitation.code),
    qr: isInviting && !invitation.isLocal ? invitation.qr : undefined,
    lines: [...(isInviting ? [invitation.link, where] : []), ...seatLines(context)],
    items: [
      ...readyItem('Ready', context),
      action('Copy link', () => invitation.copy()),
      ...(isInviting && change
        ? [{ kind: 'choice', label: 'Address', value: invitation.hostname, change } as const]
        : []),
      ...options.filter(({ isMain }) => isMain).map((option) => itemOf(option, context)),
      ...(context.client.netplay
        ? [action('Last result', () => navigation.send({ kind: 'go', to: { kind: 'over' } }))]
        : []),
      ...(options.some(({ isMain }) => !isMain)
        ? [overlayItem('Options', { kind: 'options' }, navigation)]
        : []),
      ...settingsItems(host, navigation),
      leave,
    ],
    isDense: true,
  };
}

function optionMenu(context: RoomContext, back: () => void): Menu {
  return {
    title: 'Options',
    lines: ['Rules are shared, and looks are your own.'],
    items: [
      ...context.mode.game.options.map((option) => itemOf(option, context)),
      action('Done', back),
    ],
    isDense: true,
    back,
  };
}

function endMenu(netplay: Netplay, context: RoomContext, leave: MenuItem): Menu {
  const { scores, outcome } = netplay.shown.status();
  const back = (): void => context.navigation.send({ kind: 'go', to: START });
  const [title, ...lines] = describeResult(netplay, context.client.ending, context.seating);
  const again = scores.length > 1 ? 'Rematch' : outcome === 'won' ? 'Next level' : 'Try again';
  return {
    title,
    headline: scoreOf(netplay),
    lines: [...lines, ...seatLines(context)],
    items: [
      ...(netplay.differsAt === undefined ? [] : [action('Update this page', context.update)]),
      ...readyItem(again, context),
      ...matchReplayItems(context),
      action('Room', back),
      leave,
    ],
    back,
  };
}

function itemOf(option: Option, { mode }: RoomContext): MenuItem {
  const value = mode.game.values[option.name] ?? option.initial;
  return optionItem(option, value, (next) => mode.setOption(option.name, next));
}

function matchReplayItems({ client, host, navigation }: RoomContext): MenuItem[] {
  const { netplay, room } = client;
  const watch: Navigation['watch'] = (replay) => {
    if (room.seat !== undefined) client.setReady(false);
    navigation.watch(replay);
  };
  return netplay ? replayItems((name) => netplay.replay(name), host, { watch }).slice(0, 2) : [];
}

function readyItem(label: string, { client }: RoomContext): MenuItem[] {
  const { seat, seats } = client.room;
  if (seat === undefined) return [];
  const isReady = seats[seat] === 'ready';
  const waiting = seats.includes('empty') ? 'Ready: waiting for a friend' : 'Ready: waiting';
  return [{ ...action(isReady ? waiting : label, () => client.setReady(!isReady)), id: 'ready' }];
}

function seatLines({ client: { room }, seating }: RoomContext): string[] {
  const seats = room.seats.map(
    (presence, seat) =>
      `${seating.nameOf(seat)}${seat === room.seat ? ' (you)' : ''}: ${PRESENCE[presence]}`,
  );
  const own = room.seat === undefined ? ', with you' : '';
  const values = seating.valuesOf(room.game.choices);
  const rules = seating.shared.flatMap((option) => {
    const value = values[option.name] ?? option.initial;
    return value === option.initial ? [] : `${option.label} ${labelOf(option, value)}`;
  });
  return [
    ...(room.hasLostSeat ? [LOST_SEAT] : []),
    ...(rules.length > 0 ? [`Next match: ${rules.join(', ')}`] : []),
    ...seats,
    ...(room.watchers > 0 ? [`Watching: ${room.watchers}${own}`] : []),
  ];
}
