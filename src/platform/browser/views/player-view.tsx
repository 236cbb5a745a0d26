import type { JSX, RefObject } from 'preact';
import type { Player } from '../../../player/player.js';
import { ControlsView } from './controls-view.js';
import { MenuView } from './menu-view.js';

export interface PlayerViewProps {
  player: Player;
  title: string;
  stage: RefObject<HTMLDivElement | null>;
  canvas: RefObject<HTMLCanvasElement | null>;
  notice: string | undefined;
  isMuted: boolean;
  toggleSound: () => void;
}

const SPEAKER = 'M4 9.5v5h3.5l4.5 4v-13l-4.5 4z';
const WAVES = 'M15.5 9a4.2 4.2 0 0 1 0 6M18 6.5a7.8 7.8 0 0 1 0 11';
const CROSS = 'M16 9.5l5 5m0-5l-5 5';
const PAUSE = 'M8.5 6v12M15.5 6v12';

export function PlayerView(props: PlayerViewProps): JSX.Element {
  const { player, title, notice, isMuted } = props;
  const { field, phase, scores } = player.status();
  const menu = player.menu();
  const isPlaying = player.screen === 'game';
  return (
    <>
      <div class="carom-bar">
        <h1>{title}</h1>
        <IconButton
          label={isMuted ? 'Turn sound on' : 'Turn sound off'}
          path={SPEAKER + (isMuted ? CROSS : WAVES)}
          onClick={props.toggleSound}
        />
        <IconButton
          label="Pause"
          path={PAUSE}
          isDisabled={!isPlaying}
          onClick={() => player.pause()}
        />
      </div>
      <div
        ref={props.stage}
        class="carom-stage"
        tabIndex={-1}
        style={{ '--shape': field.width / field.height }}
      >
        <canvas
          ref={props.canvas}
          role="img"
          aria-label={isPlaying ? `${title}, score ${scores.join(' to ')}` : title}
        />
        {isPlaying && phase === 'serving' && <ControlsView channels={player.channels} />}
        {menu && (
          <div class="carom-veil">
            <MenuView key={player.screen} menu={menu} />
          </div>
        )}
      </div>
      <p class="carom-notice" role="status">
        {notice}
      </p>
    </>
  );
}

interface IconButtonProps {
  label: string;
  path: string;
  isDisabled?: boolean;
  onClick: () => void;
}

function IconButton({ label, path, isDisabled, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="carom-icon"
      aria-label={label}
      title={label}
      disabled={isDisabled}
      onClick={onClick}
      // A click leaves the focus where it was, or the next Enter would come here and not serve.
      onMouseDown={(event) => event.preventDefault()}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
}
