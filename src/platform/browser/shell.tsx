// What the player and the replay viewer share on a page: a bar, a canvas, a frame loop, notices,
// and room for the inspector.
import { createRef, render, type ComponentChildren, type RefObject } from 'preact';
import type { Status } from '../../contract/game.js';
import type { Look, Surface } from '../../contract/surface.js';
import type { HostLook, Player } from '../../player/interface.js';
import type { GameSaves } from '../../saves/game-saves.js';
import type { Store } from '../../saves/store.js';
import { createFieldCanvas, FONT, type FieldCanvas } from './field-canvas.js';
import { createFrameLoop } from './frame-loop.js';
import { createInspectorDoor } from './inspector/door.js';
import type { Watched } from './inspector/host.js';
import type { Commands } from './keyboard.js';
import type { Notices } from './notices.js';
import { occupy } from './occupy.js';
import { guardPresses, markNewScreen } from './presses/press-guard.js';
import type { Speaker } from './speaker.js';
import { IconButton } from './views/icon-button.js';
import { NoticesView } from './views/notices-view.js';
import { createWakeLock } from './wake-lock.js';

const LEAST_TEXT_PIXELS = 9;

export interface Shell {
  element: HTMLElement;
  player: Player;
  title: string;
  store: Store;
  /** The same, unless results are not to be kept. */
  resultStore: Store;
  speaker: Speaker;
  saves: GameSaves;
  picture: () => Look['picture'];
  notices: Notices;
  notify: Notices['notify'];
}

/** What goes in it. */
export interface Content {
  status(): Status;
  /** Returns whether it wants another frame. */
  frame(nowMs: number): boolean;
  draw(surface: Surface, look: Look, isExact: boolean): void;
  /** What the inspector would look at now, if anything. */
  watched(): Watched | undefined;
  view(): View;
  /** A frame or a picture has thrown. It should take the shell down. */
  onFault(error: unknown): void;
}

export interface View {
  phase: string;
  /** The title of the menu on show. Without one, presses go to the game. */
  menu: string | undefined;
  /** Whether there is something to watch, so that the screen should stay on. */
  isMoving: boolean;
  heading: string;
  /** A word or two beside it, which are never cut short. */
  note?: string;
  /** Says what the canvas shows. */
  label: string;
  back?: { label: string; run: () => void };
  buttons?: ComponentChildren;
  /** Over the canvas, and under the stage. */
  over?: ComponentChildren;
  below?: ComponentChildren;
}

export interface Shown {
  /** Brings the page up to date, and asks for a frame. */
  update: () => void;
  stage: RefObject<HTMLDivElement | null>;
  canvas: HTMLCanvasElement;
  field: FieldCanvas;
  commands: Commands;
  isInspecting(): boolean;
}

/** `signal` takes it all down again. */
export function showInShell(shell: Shell, content: Content, signal: AbortSignal): Shown {
  const { element, player, saves, picture, notices } = shell;
  const stage = createRef<HTMLDivElement>();
  const canvas = createRef<HTMLCanvasElement>();
  const side = createRef<HTMLDivElement>();
  const wantsContrast = matchMedia('(prefers-contrast: more), (forced-colors: active)');
  const isStark = (): boolean => saves.preferences.isStark || wantsContrast.matches;
  const lookAt = (pixel: number): Look =>
    player.lookFrom({ pixel, font: FONT, picture: picture(), isStark: isStark() });
  const inspector = createInspectorDoor(
    { side, watched: () => content.watched(), lookAt, notices, onChange: update },
    signal,
  );
  const keepAwake = createWakeLock(signal);
  let isRendering = false;
  let shownScreen: string | undefined;

  const requestFrame = createFrameLoop((nowMs) => {
    try {
      const wantsMore = content.frame(nowMs);
      const isCaughtUp = inspector.update();
      field.paint();
      return wantsMore || !isCaughtUp;
    } catch (error) {
      content.onFault(error);
      return false;
    }
  }, signal);

  function toggleSound(): void {
    void saves.saveMuted(!saves.isMuted);
    update();
  }

  function toggleFullScreen(): void {
    // An iPhone has none, nor has a frame that is not allowed it.
    if (!document.fullscreenEnabled) return;
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : element.requestFullscreen();
    change.catch(() => notices.tell('The browser refused full screen.'));
  }

  function followScreen({ phase, menu, isMoving }: View): void {
    const screen = menu === undefined ? 'play' : `${phase} ${menu}`;
    if (screen !== shownScreen) markNewScreen(menu === undefined ? 'play' : 'menu');
    shownScreen = screen;
    keepAwake(isMoving);
  }

  function update(): void {
    if (signal.aborted) return;
    requestFrame();
    // Rendering moves the focus, and the focus may preview a level, which needs only that frame.
    if (isRendering) return;
    isRendering = true;
    const view = content.view();
    const { phase, heading, note, label, back, buttons, over, below } = view;
    followScreen(view);
    const { width, height } = content.status().field;
    element.dataset.phase = phase;
    element.classList.toggle('carom-stark', isStark());
    render(
      <>
        <div class="carom-bar">
          {back && <IconButton label={back.label} icon="back" onClick={back.run} />}
          <h1>
            <span>{heading}</span> {note && <small>{note}</small>}
          </h1>
          <IconButton
            label={inspector.isOpen ? 'Close the inspector' : 'Inspect collisions'}
            icon="inspect"
            isDisabled={!content.watched()}
            onClick={inspector.toggle}
          />
          <IconButton
            label={saves.isMuted ? 'Turn sound on' : 'Turn sound off'}
            icon={saves.isMuted ? 'muted' : 'sound'}
            onClick={toggleSound}
          />
          {document.fullscreenEnabled && (
            <IconButton label="Full screen" icon="full" onClick={toggleFullScreen} />
          )}
          {buttons}
        </div>
        <div ref={stage} class="carom-stage" tabIndex={-1} style={{ '--shape': width / height }}>
          <canvas ref={canvas} role="img" aria-label={label} />
          {over}
        </div>
        {below}
        <div ref={side} class="carom-side" />
        <NoticesView notices={notices} />
      </>,
      element,
    );
    isRendering = false;
  }

  function paint(surface: Surface, { pixel, drawStill }: HostLook): void {
    const look = {
      ...lookAt(pixel),
      drawStill,
      leastText: LEAST_TEXT_PIXELS * devicePixelRatio * pixel,
    };
    try {
      // Between two ticks the picture would lag behind the inspector's lines.
      content.draw(surface, look, inspector.isOpen);
      inspector.draw(surface, look);
    } catch (error) {
      content.onFault(error);
    }
  }

  occupy(element, signal);
  guardPresses(element, signal);
  signal.addEventListener('abort', () => markNewScreen());
  update();
  if (!canvas.current) throw new Error('the player did not render');
  const field = createFieldCanvas(canvas.current, () => content.status().field, paint, signal);
  return {
    update,
    stage,
    canvas: canvas.current,
    field,
    commands: { KeyM: toggleSound, KeyI: inspector.toggle, KeyF: toggleFullScreen },
    isInspecting: () => inspector.isOpen,
  };
}
