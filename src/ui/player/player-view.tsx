// The player's page: a bar, the field with whatever lies over it, and the controls below.
import type { ReadonlySignal } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ControlsView, ServePrompt } from '../components/controls-view.js';
import { MenuView } from '../components/menu-view.js';
import { NoticesView } from '../components/notices-view.js';
import { SlidersView } from '../components/sliders-view.js';
import type { LazyInspector } from '../inspector/lazy-inspector.js';
import { Transport } from '../replay/transport.js';
import { Bar, type BarProps } from './bar.js';
import type { PlayerPage, View } from './player-page.js';

interface PlayerViewProps extends Omit<BarProps, 'view'> {
  inspector: LazyInspector;
  announcement: ReadonlySignal<string>;
  canvas: RefObject<HTMLCanvasElement | null>;
}

export function PlayerView(props: PlayerViewProps): JSX.Element {
  const { page, inspector, announcement, canvas } = props;
  const { player, title } = page;
  const view = page.view.value;
  const { screen, status } = view;
  const stage = useRef<HTMLDivElement>(null);
  const focusStage = (): void => stage.current?.focus({ preventScroll: true });
  const isMoving = screen.kind === 'playing' || screen.kind === 'replay';
  useLayoutEffect(() => void (isMoving && focusStage()), [screen.kind]);
  const shape = status.field.width / status.field.height;
  const label = isMoving ? `${title}, score ${status.scores.join(' to ')}` : title;
  const { game, controls, source } = player.mode;
  return (
    <>
      <Bar {...props} view={view} />
      <div ref={stage} class="carom-stage" tabIndex={-1} style={{ '--shape': shape }}>
        <canvas ref={canvas} role="img" aria-label={label} />
        {overField(page, view)}
      </div>
      {screen.kind === 'replay' ? (
        <Transport page={page} source={screen.source} />
      ) : (
        <>
          <SlidersView player={player} onRelease={focusStage} />
          <ControlsView
            channels={controls.channels}
            canInspect={source.kind !== 'online' && 'inspect' in game.playable.game}
          />
        </>
      )}
      <p class="carom-announcer" aria-live="polite">
        {announcement.value}
      </p>
      <i class="carom-pointer" hidden />
      <div class="carom-side">{inspector.panel.value}</div>
      <NoticesView notices={page.notices} />
    </>
  );
}

function overField({ player }: PlayerPage, { screen, menu, status }: View): JSX.Element | false {
  const { count } = player.presenter;
  if (screen.kind === 'replay') {
    // A seek that ends within its first frame shows nothing.
    const { seekProgress = 0 } = screen.source;
    return (
      seekProgress > 0 && (
        <label class="carom-seeking">
          Seeking… <progress value={seekProgress} />
        </label>
      )
    );
  }
  if (menu)
    return (
      <div class="carom-backdrop">
        <MenuView key={`${screen.kind} ${menu.title}`} menu={menu} />
      </div>
    );
  if (count > 0)
    return (
      <p key={count} class="carom-count">
        {count}
      </p>
    );
  const { awaitsServe, controls } = player.mode;
  return status.phase === 'serving' && awaitsServe && <ServePrompt channels={controls.channels} />;
}
