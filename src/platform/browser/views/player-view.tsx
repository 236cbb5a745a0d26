import type { JSX, RefObject } from 'preact';
import type { Player } from '../../../player/player.js';
import { ControlsView, ServePrompt } from './controls-view.js';
import { IconButton } from './icon-button.js';
import { MenuView } from './menu-view.js';
import { SlidersView } from './sliders-view.js';

export interface PlayerViewProps {
  player: Player;
  title: string;
  stage: RefObject<HTMLDivElement | null>;
  canvas: RefObject<HTMLCanvasElement | null>;
  notices: readonly string[];
  isMuted: boolean;
  toggleSound: () => void;
  dismissNotices: () => void;
  quit: (() => void) | undefined;
}

export function PlayerView(props: PlayerViewProps): JSX.Element {
  const { player, title, stage, notices, isMuted, quit } = props;
  const { channels, options } = player.arrangement;
  const { field, phase, scores } = player.status();
  const menu = player.menu();
  const isInPlay = player.screen === 'game';
  return (
    <>
      <div class="carom-bar">
        {quit && <IconButton label="Leave this game" icon="back" onClick={quit} />}
        <h1>{title}</h1>
        {options.length > 0 && (
          <IconButton label="Change options" icon="options" onClick={() => player.showOptions()} />
        )}
        <IconButton
          label={isMuted ? 'Turn sound on' : 'Turn sound off'}
          icon={isMuted ? 'muted' : 'sound'}
          onClick={props.toggleSound}
        />
        <IconButton
          label="Pause"
          icon="pause"
          isDisabled={!isInPlay}
          onClick={() => player.pause()}
        />
      </div>
      <div
        ref={stage}
        class="carom-stage"
        tabIndex={-1}
        style={{ '--shape': field.width / field.height }}
      >
        <canvas
          ref={props.canvas}
          role="img"
          aria-label={isInPlay ? `${title}, score ${scores.join(' to ')}` : title}
        />
        {isInPlay && phase === 'serving' && !player.hasServed && (
          <ServePrompt channels={channels} />
        )}
        {menu && (
          <div class="carom-veil">
            <MenuView key={player.screen} menu={menu} />
          </div>
        )}
      </div>
      <SlidersView
        player={player}
        onRelease={() => stage.current?.focus({ preventScroll: true })}
      />
      <ControlsView channels={channels} />
      <div class="carom-notices" role="status">
        {notices.length > 0 && (
          <>
            <div>
              {notices.map((notice) => (
                <p key={notice}>{notice}</p>
              ))}
            </div>
            <IconButton label="Dismiss" icon="close" onClick={props.dismissNotices} />
          </>
        )}
      </div>
    </>
  );
}
