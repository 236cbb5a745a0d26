import type { JSX } from 'preact';
import type { Channel } from '../../../contract/channels.js';

const KEY_NAMES: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

/** The game's controls, for the device that the player has. */
export function ControlsView({ channels }: { channels: readonly Channel[] }): JSX.Element {
  const isTouch = matchMedia('(pointer: coarse)').matches;
  const labels = [...new Set(channels.map(({ label }) => label))];
  return (
    <dl class="carom-controls">
      {labels.map((label) => (
        <div>
          <dt>{label}</dt>
          <dd>
            {channels
              .filter((channel) => channel.label === label)
              .flatMap(isTouch ? touchWays : deskWays)}
          </dd>
        </div>
      ))}
      {!isTouch && (
        <div>
          <dt>Pause</dt>
          <dd>{[keyGroup(['KeyP']), keyGroup(['Escape'])]}</dd>
        </div>
      )}
    </dl>
  );
}

function deskWays(channel: Channel): JSX.Element[] {
  switch (channel.kind) {
    case 'axis':
      return channel.less.map((less, index) =>
        keyGroup([less, ...channel.more.slice(index, index + 1)]),
      );
    case 'position':
      return [<span>mouse</span>];
    case 'button':
      return [
        ...channel.keys.map((code) => keyGroup([code])),
        ...(channel.tap ? [<span>click</span>] : []),
      ];
  }
}

function touchWays(channel: Channel): JSX.Element[] {
  if (channel.kind === 'position') return [<span>drag anywhere</span>];
  return channel.kind === 'button' && channel.tap ? [<span>tap</span>] : [];
}

function keyGroup(codes: readonly string[]): JSX.Element {
  return (
    <span>
      {codes.map((code) => (
        <kbd>{keyName(code)}</kbd>
      ))}
    </span>
  );
}

function keyName(code: string): string {
  return KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, '').replace('Escape', 'Esc');
}
