// What the player and the replay viewer share on a page: a bar, a canvas, a frame loop, notices,
// and room for the inspector.
import { createRef, render, type ComponentChildren, type RefObject } from 'preact';
import type { Status } from '../../contract/game.js';
import type { Look, Surface } from '../../contract/surface.js';
import type { Player } from '../../player/player.js';
import type { GameSaves } from '../../saves/game-saves.js';
import type { Store } from '../../saves/store.js';
import { createFieldCanvas, FONT, type FieldCanvas } from './field-canvas.js';
import { createFrameLoop } from './frame-loop.js';
import { createInspectorDoor } from './inspector/door.js';
import type { Watched } from './inspector/host.js';
import type { Commands } from './keyboard.js';
import type { OwnPicture } from './own-picture.js';
import { adoptStyles, PLAYER_CSS } from './styles.js';
import { IconButton } from './views/icon-button.js';

export interface Shell {
  element: HTMLElement;
  player: Player;
  title: string;
  store: Store;
  saves: GameSaves;
  picture: OwnPicture;
  notices: Set<string>;
  notify: (notice: string) => void;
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
}

export interface View {
  phase: string;
  heading: string;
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
  field: FieldCanvas;
  commands: Commands;
}

/** `signal` takes it all down again. */
export function showInShell(shell: Shell, content: Content, signal: AbortSignal): Shown {
  const { element, player, saves, picture, notices, notify } = shell;
  const stage = createRef<HTMLDivElement>();
  const canvas = createRef<HTMLCanvasElement>();
  const side = createRef<HTMLDivElement>();
  const lookAt = (pixel: number): Look =>
    player.lookFrom({ pixel, font: FONT, picture: picture.image });
  const inspector = createInspectorDoor(
    { side, watched: () => content.watched(), lookAt, notify, onChange: update },
    signal,
  );
  let isRendering = false;

  const requestFrame = createFrameLoop((nowMs) => {
    const wantsMore = content.frame(nowMs);
    const isCaughtUp = inspector.update();
    field.paint();
    return wantsMore || !isCaughtUp;
  }, signal);

  function toggleSound(): void {
    void saves.saveMuted(!saves.isMuted);
    update();
  }

  function dismissNotices(): void {
    notices.clear();
    update();
  }

  function update(): void {
    if (signal.aborted) return;
    requestFrame();
    // Rendering moves the focus, and the focus may preview a level, which needs only that frame.
    if (isRendering) return;
    isRendering = true;
    const { phase, heading, label, back, buttons, over, below } = content.view();
    const { width, height } = content.status().field;
    element.dataset.phase = phase;
    render(
      <>
        <div class="carom-bar">
          {back && <IconButton label={back.label} icon="back" onClick={back.run} />}
          <h1>{heading}</h1>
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
          {buttons}
        </div>
        <div ref={stage} class="carom-stage" tabIndex={-1} style={{ '--shape': width / height }}>
          <canvas ref={canvas} role="img" aria-label={label} />
          {over}
        </div>
        {below}
        <div ref={side} class="carom-side" />
        <div class="carom-notices" role="status">
          {notices.size > 0 && (
            <>
              <div>
                {[...notices].map((notice) => (
                  <p key={notice}>{notice}</p>
                ))}
              </div>
              <IconButton label="Dismiss" icon="close" onClick={dismissNotices} />
            </>
          )}
        </div>
      </>,
      element,
    );
    isRendering = false;
  }

  function paint(surface: Surface, { pixel }: { pixel: number }): void {
    const look = lookAt(pixel);
    // Between two ticks the picture would lag behind the inspector's lines.
    content.draw(surface, look, inspector.isOpen);
    inspector.draw(surface, look);
  }

  adoptStyles(PLAYER_CSS, signal);
  element.classList.add('carom');
  signal.addEventListener('abort', () => {
    render(null, element);
    element.classList.remove('carom');
    delete element.dataset.phase;
  });
  update();
  if (!canvas.current) throw new Error('the player did not render');
  const field = createFieldCanvas(canvas.current, () => content.status().field, paint, signal);
  return { update, stage, field, commands: { KeyM: toggleSound, KeyI: inspector.toggle } };
}
