// The menus of a room.
import { labelOf, type Option } from '../../contract/options.js';
import { SIDES } from '../../contract/seats.js';
import { action, type Menu, type MenuItem } from '../../menus/menu.js';
import { showCode } from '../../online/codes.js';
import type { Netplay } from '../../online/netplay.js';
import { AWAY_SECONDS, type Presence } from '../../online/protocol.js';
import { describeResult, LOST_SEAT, scoreOf } from '../../online/results.js';
import type { Seating } from '../../online/seating.js';
import type { Visit } from '../../online/visit.js';
import type { Screen } from '../screens.js';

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

export interface RoomContext {
  title: string;
  visit: Visit;
  seating: Seating;
  invitation: Invitation;
  /** Steps through the server's addresses, if it has more than one. */
  changeAddress: ((by: 1 | -1) => void) | undefined;
  /** Fetches the page afresh from the server. */
  update: () => void;
  /** Why the page has no connection, and whether it is trying for one. */
  trouble: { text: string; retry: (() => void) | undefined } | undefined;
  /** Left to a player who is away. */
  secondsLeft: number;
  options: readonly Option[];
  itemOf(option: Option): MenuItem;
  replayItems: MenuItem[];
  show(screen: Screen): void;
  quit: () => void;
}

const PRESENCE: Record<Presence, string> = {
  empty: 'free',
  away: 'away',
  here: 'not ready',
  ready: 'ready',
};

export function roomMenu(screen: Screen, context: RoomContext): Menu | undefined {
  const { visit, trouble, quit } = context;
  const leave = action('Leave', quit);
  if (trouble) return troubleMenu(trouble, context, leave);
  if (screen === 'options') return optionMenu(context);
  if (screen === 'over' && visit.netplay) return endMenu(visit.netplay, context, leave);
  if (!visit.isInRound) return lobbyMenu(context, leave);
  if (screen === 'game') return undefined;
  const back = (): void => context.show('game');
  const away = SIDES.find((side) => visit.room.seats[side] === 'away');
  if (away === undefined)
    return {
      title: 'Online',
      lines: [
        'The match goes on behind this menu.',
        ...(visit.isNeeded
          ? [`If you leave, it waits ${AWAY_SECONDS} seconds for you to come back.`]
          : []),
      ],
      items: [action('Resume', back), leave],
      back,
    };
  // Leave is not the first item, since the serve key may be down as this appears.
  return {
    title: 'Waiting…',
    headline: `${context.secondsLeft}`,
    lines: [
      `${context.seating.nameOf(away)} is away, and has ${AWAY_SECONDS} seconds to come back.`,
    ],
    items: [action('Copy link', () => context.invitation.copy()), leave],
  };
}

function troubleMenu(
  { text, retry }: NonNullable<RoomContext['trouble']>,
  { visit, seating, replayItems }: RoomContext,
  leave: MenuItem,
): Menu {
  const { netplay, isInRound, ending } = visit;
  const result = netplay && !isInRound ? describeResult(netplay, ending, seating) : [];
  return {
    title: retry ? 'Reconnecting…' : 'Disconnected',
    headline: netplay && scoreOf(netplay),
    lines: [text, ...result.slice(0, 1).map((title) => `Last match: ${title}`)],
    // The first item has the focus, and a key may be on its way down.
    items: [...(retry ? [action('Try now', retry)] : []), ...replayItems, leave],
  };
}

function lobbyMenu(context: RoomContext, leave: MenuItem): Menu {
  const { invitation, options, changeAddress } = context;
  const isInviting = context.visit.room.seats.includes('empty');
  const where = invitation.isLocal
    ? 'Only this computer can open it. For others, run "carom serve --host".'
    : 'Send a friend the link, or the code.';
  return {
    title: context.title,
    headline: showCode(invitation.code),
    qr: isInviting && !invitation.isLocal ? invitation.qr : undefined,
    lines: [...(isInviting ? [invitation.link, where] : []), ...seatLines(context)],
    items: [
      ...readyItem('Ready', context),
      action('Copy link', () => invitation.copy()),
      ...(isInviting && changeAddress
        ? [
            {
              kind: 'choice',
              label: 'Address',
              value: invitation.hostname,
              change: changeAddress,
            } as const,
          ]
        : []),
      ...options.filter(({ isMain }) => isMain).map((option) => context.itemOf(option)),
      ...(context.visit.netplay ? [action('Last result', () => context.show('over'))] : []),
      ...(options.some(({ isMain }) => !isMain)
        ? [action('Options', () => context.show('options'))]
        : []),
      leave,
    ],
    isDense: true,
  };
}

function optionMenu(context: RoomContext): Menu {
  const back = (): void => context.show('start');
  return {
    title: 'Options',
    lines: ['Rules are shared, and looks are your own.'],
    items: [...context.options.map((option) => context.itemOf(option)), action('Done', back)],
    isDense: true,
    back,
  };
}

function endMenu(round: Netplay, context: RoomContext, leave: MenuItem): Menu {
  const { scores, outcome } = round.shown.status();
  const isDuel = scores.length > 1;
  const back = (): void => context.show('start');
  const [title, ...lines] = describeResult(round, context.visit.ending, context.seating);
  const again = isDuel ? 'Rematch' : outcome === 'won' ? 'Next level' : 'Try again';
  return {
    title,
    headline: scoreOf(round),
    lines: [...lines, ...seatLines(context)],
    items: [
      ...(round.differsAt === undefined ? [] : [action('Update this page', context.update)]),
      ...readyItem(again, context),
      ...context.replayItems,
      action('Room', back),
      leave,
    ],
    back,
  };
}

function readyItem(label: string, { visit }: RoomContext): MenuItem[] {
  const { seat, seats } = visit.room;
  if (seat === undefined) return [];
  const isReady = seats[seat] === 'ready';
  const waiting = seats.includes('empty') ? 'Ready: waiting for a friend' : 'Ready: waiting';
  return [{ ...action(isReady ? waiting : label, () => visit.setReady(!isReady)), id: 'ready' }];
}

function seatLines({ visit: { room }, seating }: RoomContext): string[] {
  const seats = SIDES.map(
    (side) =>
      `${seating.nameOf(side)}${side === room.seat ? ' (you)' : ''}: ${PRESENCE[room.seats[side]]}`,
  );
  const own = room.seat === undefined ? ', with you' : '';
  const values = seating.valuesOf(room.table.choices);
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
