import type { JSX } from 'preact';
import type { Channel } from '../../contract/channels.js';
import { labelOfKey } from '../../platform/browser/key-labels.js';

/** One way to do a thing: some keys, or a few words. */
type Way = readonly string[] | string;

const isTouch = (): boolean => matchMedia('(pointer: coarse)').matches;

/** The game's controls, for the device that the player has. */
export function ControlsView({
  channels,
  canInspect,
}: {
  channels: readonly Channel[];
  canInspect: boolean;
}): JSX.Element {
  const rows = new Map<string, Map<string, JSX.Element>>();
  // Ways to move come first.
  const isButton = ({ kind }: Channel): number => Number(kind === 'button');
  for (const channel of channels.toSorted((a, b) => isButton(a) - isButton(b))) {
    const label = rowOf(channel, channels);
    const ways = rows.get(label) ?? new Map<string, JSX.Element>();
    for (const way of isTouch() ? touchWays(channel) : deskWays(channel)) {
      const note = label === channel.label ? '' : channel.label.toLowerCase();
      rows.set(label, ways.set(`${way.toString()} ${note}`, wayView(way, note)));
    }
  }
  if (!isTouch()) rows.set('Pause', new Map([['', wayView(['KeyP'])]]));
  if (!isTouch() && canInspect) rows.set('Inspect', new Map([['', wayView(['KeyI'])]]));
  return (
    <dl class="carom-controls">
      {[...rows].map(([label, ways]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{[...ways.values()]}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What to do for the first serve, if a press will do it. */
export function ServePrompt({ channels }: { channels: readonly Channel[] }): JSX.Element | null {
  const serve = channels.find((channel) => channel.kind === 'button' && channel.tap);
  if (!serve) return null;
  return (
    <p class="carom-prompt">{`${isTouch() ? 'Tap' : 'Press Enter or click'} to ${serve.label.toLowerCase()}`}</p>
  );
}

/** A button that each seat has keys of its own for is listed with that seat's way to move. */
function rowOf(channel: Channel, all: readonly Channel[]): string {
  if (channel.kind !== 'button' || isTouch()) return channel.label;
  const others = all.filter(({ label, seat }) => label === channel.label && seat !== channel.seat);
  const isShared = others.some(
    (other) => 'keys' in other && other.keys.some((key) => channel.keys.includes(key)),
  );
  const moving = all.find(({ kind, seat }) => kind !== 'button' && seat === channel.seat);
  return others.length > 0 && !isShared && moving ? moving.label : channel.label;
}

function deskWays(channel: Channel): Way[] {
  switch (channel.kind) {
    case 'axis':
    case 'encoder': {
      const pairs = channel.less.map((less, index) => [
        less,
        ...channel.more.slice(index, index + 1),
      ]);
      return 'dragUnits' in channel ? [...pairs, 'wheel'] : pairs;
    }
    case 'position':
      return channel.zone && !channel.zone.hasMouse ? [] : ['mouse'];
    case 'button':
      return channel.keys.map((code) => [code]);
    case 'flick':
      return ['hold the button and flick'];
    case 'dial':
    case 'press':
    case 'setting':
    case 'choice':
      return [];
  }
}

function touchWays(channel: Channel): Way[] {
  if (channel.kind === 'position' && !channel.zone) return ['drag anywhere'];
  if (channel.kind === 'position' && channel.zone)
    return ['from' in channel.zone ? 'drag on that side' : 'drag in your area'];
  if (channel.kind === 'flick') return ['touch and flick'];
  if ('dragUnits' in channel) return ['drag sideways'];
  if (channel.kind !== 'button') return [];
  return channel.tap ? ['tap'] : channel.zone ? ['touch its button'] : [];
}

function wayView(way: Way, note = ''): JSX.Element {
  if (typeof way === 'string') return <span>{way}</span>;
  const keys = new Set(way.flatMap((code) => code.split('+')));
  return (
    <span>
      {[...keys].map((code) => (
        <kbd key={code}>{labelOfKey(code)}</kbd>
      ))}
      {note}
    </span>
  );
}
