import type { JSX } from 'preact';
import type { Viewer } from '../../../player/viewer.js';
import type { Replay } from '../../../session/replay/replay.js';
import { clockTime } from '../../../session/survey.js';
import type { ReplayActions } from '../replay-actions.js';
import { IconButton, keepFocus } from '../views/icon-button.js';

export interface TransportProps {
  viewer: Viewer;
  replay: Replay;
  actions: ReplayActions;
  /** Runs a change to the viewer, and shows it. */
  act: (change: () => void) => () => void;
  togglePlay: () => void;
  takeOver: (() => void) | undefined;
}

export function Transport({
  viewer,
  replay,
  actions,
  act,
  togglePlay,
  takeOver,
}: TransportProps): JSX.Element {
  const { tick, speed, survey } = viewer;
  const { copy } = actions;
  const progress = viewer.isSurveyed
    ? 'verified'
    : `checking, ${Math.floor((100 * survey.tick) / replay.ticks)}%`;
  const check = survey.difference ? 'differs' : progress;
  return (
    <div class="carom-transport">
      <div class="carom-scrub">
        <div class="carom-marks">
          {survey.marks.map((mark) => (
            <i
              key={mark.kind + mark.tick}
              data-kind={mark.kind}
              title={mark.kind === 'lost' ? 'A ball is lost' : 'A point'}
              style={{ left: `${(100 * mark.tick) / replay.ticks}%` }}
            />
          ))}
        </div>
        <input
          type="range"
          max={replay.ticks}
          value={tick}
          aria-label="Position"
          aria-valuetext={clockTime(tick)}
          onPointerDown={() => viewer.hold(true)}
          onInput={({ currentTarget }) => act(() => viewer.seek(currentTarget.valueAsNumber))()}
        />
      </div>
      <div class="carom-deck">
        <div>
          <IconButton
            label="One tick back"
            icon="previous"
            onClick={act(() => viewer.stopAt(viewer.tick - 1))}
          />
          <IconButton
            label={viewer.isPlaying ? 'Pause' : 'Play'}
            icon={viewer.isPlaying ? 'pause' : 'play'}
            onClick={togglePlay}
          />
          <IconButton
            label="One tick forward"
            icon="next"
            onClick={act(() => viewer.stopAt(viewer.tick + 1))}
          />
          <IconButton label="Slower" icon="slower" onClick={act(() => viewer.changeSpeed(-1))} />
          <output aria-label="Speed">{speed < 1 ? `1/${1 / speed}` : speed}×</output>
          <IconButton label="Faster" icon="faster" onClick={act(() => viewer.changeSpeed(1))} />
        </div>
        <div class="carom-time">
          <b>
            {clockTime(tick)} / {clockTime(replay.ticks)}
          </b>
          <span>tick {tick}</span>
          <span>{check}</span>
          {replay.practiceFrom !== undefined && (
            <span>practice from {clockTime(replay.practiceFrom)}</span>
          )}
        </div>
        <div class="carom-buttons" onMouseDown={keepFocus}>
          <button type="button" disabled={!takeOver || !viewer.canTakeOver()} onClick={takeOver}>
            Take over from here
          </button>
          <button type="button" onClick={() => actions.saveFile(replay)}>
            Save
          </button>
          {copy && (
            <button type="button" onClick={() => copy(replay)}>
              Copy link
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
