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
  const rows = new Map<string, Map<string, Way>>();
  // Ways to move come first.
  const isButton = ({ kind }: Channel): number => Number(kind === 'button');
  for (const channel of channels.toSorted((a, b) => isButton(a) - isButton(b))) {
    for (const way of isTouch() ? touchWays(channel) : deskWays(channel)) {
      const ways = rows.get(channel.label) ?? new Map<string, Way>();
      rows.set(channel.label, ways.set(way.toString(), way));
    }
  }
  if (!isTouch()) rows.set('Pause', new Map([['KeyP', ['KeyP']]]));
  if (!isTouch() && canInspect) rows.set('Inspect', new Map([['KeyI', ['KeyI']]]));
  return (
    <dl class="carom-controls">
      {[...rows].map(([label, ways]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{[...ways.values()].map(wayView)}</dd>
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
      return channel.zone?.hasMouse === false ? [] : ['mouse'];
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
  if (channel.kind === 'position') return [channel.zone ? 'drag on that side' : 'drag anywhere'];
  if (channel.kind === 'flick') return ['touch and flick'];
  if ('dragUnits' in channel) return ['drag sideways'];
  return channel.kind === 'button' && channel.tap ? ['tap'] : [];
}

function wayView(way: Way): JSX.Element {
  if (typeof way === 'string') return <span>{way}</span>;
  const keys = new Set(way.flatMap((code) => code.split('+')));
  return (
    <span>
      {[...keys].map((code) => (
        <kbd key={code}>{labelOfKey(code)}</kbd>
      ))}
    </span>
  );
}
