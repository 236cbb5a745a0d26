import type { JSX } from 'preact';

const SPEAKER = 'M4 9.5v5h3.5l4.5 4v-13l-4.5 4z';
const ICONS = {
  back: 'M14.5 5.5L8 12l6.5 6.5',
  sound: `${SPEAKER}M15.5 9a4.2 4.2 0 0 1 0 6M18 6.5a7.8 7.8 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5l-5 5`,
  options: 'M4 8h16M4 16h16M9 5v6M15 13v6',
  pause: 'M8.5 6v12M15.5 6v12',
  inspect: 'M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13M15.5 15.5L20 20',
  play: 'M8 5.5v13l10-6.5z',
  previous: 'M7 6v12M17 6.5L10 12l7 5.5',
  next: 'M17 6v12M7 6.5L14 12l-7 5.5',
  slower: 'M6 12h12',
  faster: 'M6 12h12M12 6v12',
  board: 'M12 5a7 7 0 1 0 0 14a7 7 0 0 0 0-14M12 12l3.5-3.5',
  full: 'M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4',
  close: 'M7 7l10 10M17 7L7 17',
};

interface IconButtonProps {
  label: string;
  icon: keyof typeof ICONS;
  isDisabled?: boolean;
  isActive?: boolean;
  onClick: () => void;
}

/** A click leaves the focus where it was, or the next Enter or Space would come to the button. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

export function IconButton({
  label,
  icon,
  isDisabled,
  isActive,
  onClick,
}: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={isActive ? 'carom-icon carom-active' : 'carom-icon'}
      aria-label={label}
      title={label}
      disabled={isDisabled}
      onClick={onClick}
      onMouseDown={keepFocus}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}
