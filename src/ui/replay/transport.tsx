import type { JSX } from 'preact';
import type { ReplaySource } from '../../player/sources/replay.js';
import { clockTime } from '../../session/replay/verifier.js';
import { IconButton, keepFocus } from '../components/icon-button.js';
import type { PlayerPage } from '../player/player-page.js';
import { commandReplay, type ReplayCommand } from './replay-commands.js';

export function Transport({
  page,
  source,
}: {
  page: PlayerPage;
  source: ReplaySource;
}): JSX.Element {
  const { tick, speed, verifier, replay } = source;
  const { replays } = page;
  const doing = (command: ReplayCommand) => (): void => commandReplay(page, command);
  function seek(to: number): void {
    source.seek(to);
    page.refresh();
  }
  const progress = source.isVerified
    ? 'verified'
    : `checking, ${Math.floor((100 * verifier.tick) / replay.ticks)}%`;
  const check = verifier.difference ? 'differs' : progress;
  return (
    <div class="carom-transport">
      <div class="carom-scrub">
        <div class="carom-marks">
          {verifier.marks.map((mark) => (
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
          onPointerDown={() => source.hold(true)}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
      </div>
      <div class="carom-playback">
        <div>
          <IconButton label="One tick back" icon="previous" onClick={doing('stepBack')} />
          <IconButton
            label={source.isPlaying ? 'Pause' : 'Play'}
            icon={source.isPlaying ? 'pause' : 'play'}
            onClick={doing('togglePlay')}
          />
          <IconButton label="One tick forward" icon="next" onClick={doing('stepOn')} />
          <IconButton label="Slower" icon="slower" onClick={doing('slower')} />
          <output aria-label="Speed">{speed < 1 ? `1/${1 / speed}` : speed}×</output>
          <IconButton label="Faster" icon="faster" onClick={doing('faster')} />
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
          <button
            type="button"
            disabled={!page.player.mode.takeOver || !source.canTakeOver()}
            onClick={doing('takeOver')}
          >
            Take over from here
          </button>
          <button type="button" onClick={() => replays.saveFile(replay)}>
            Save
          </button>
          {replays.copyLink && (
            <button type="button" onClick={() => replays.copyLink?.(replay)}>
              Copy link
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
