import type { JSX } from 'preact';
import { labelOf, type Option } from '../../contract/options.js';
import type { Player } from '../../player/player.js';

/** The game's live options, which change it as it plays. */
export function SlidersView({
  player,
  onRelease,
}: {
  player: Player;
  onRelease: () => void;
}): JSX.Element | null {
  const { options, values } = player.mode.game;
  const live = options.filter(({ affects }) => affects === 'live');
  if (live.length === 0) return null;
  const isInPlay = player.screen.kind === 'playing';
  const settings =
    isInPlay || player.screen.kind === 'paused' ? player.presenter.status().settings : values;

  function sliderView(option: Option): JSX.Element {
    const value = Number(settings?.[option.name] ?? option.initial);
    return (
      <label key={option.name}>
        <span>{option.label}</span>
        <output aria-live="off">{labelOf(option, value)}</output>
        <input
          type="range"
          max={option.values.length - 1}
          value={option.values.findLastIndex((step) => Number(step) <= value)}
          aria-label={option.label}
          aria-valuetext={labelOf(option, value)}
          disabled={!isInPlay}
          onInput={({ currentTarget }) =>
            player.mode.setOption(option.name, option.values[currentTarget.valueAsNumber] ?? value)
          }
          // After a drag the arrow keys go back to the game.
          onPointerUp={onRelease}
        />
      </label>
    );
  }
  return <div class="carom-sliders">{live.map(sliderView)}</div>;
}
