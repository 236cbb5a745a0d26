// The levels of the set, and what can be done with them as wholes.
import type { JSX } from 'preact';
import { emptyLevel, MOST_LEVELS, type Level, type Rules } from '../../../catalogue/level-sets.js';
import { wholeNumbers } from '../../../contract/options.js';
import { useInView } from '../sets/use-in-view.js';
import { Thumbnail } from '../sets/thumbnail.js';
import type { Draft } from './draft.js';

/** A longer set is shown this many at a time. */
const MOST_TILES = 200;

export function LevelList({ draft }: { draft: Draft }): JSX.Element {
  const { level, index } = draft;
  const { levels, rules } = draft.set;
  const first = index - (index % MOST_TILES);
  const isFull = levels.length >= MOST_LEVELS;
  const { author, world } = level;
  const blank = (): Level => ({
    ...emptyLevel(rules, `Level ${levels.length + 1}`),
    author,
    world,
  });

  return (
    <section class="levels" aria-label="Levels">
      <div class="level-strip" role="radiogroup" aria-label="Level">
        {levels.slice(first, first + MOST_TILES).map((each, at) => (
          <Tile
            key={first + at}
            level={each}
            rules={rules}
            number={first + at + 1}
            isShown={first + at === index}
            show={() => draft.select(first + at)}
          />
        ))}
      </div>
      <div class="row">
        {levels.length > MOST_TILES && (
          <select
            aria-label="Levels on show"
            value={first}
            onChange={({ currentTarget }) => draft.select(Number(currentTarget.value))}
          >
            {wholeNumbers(0, levels.length - 1, MOST_TILES).map((from) => (
              <option key={from} value={from}>
                {from + 1} to {Math.min(levels.length, from + MOST_TILES)}
              </option>
            ))}
          </select>
        )}
        <button type="button" disabled={isFull} onClick={() => draft.insertLevel(blank())}>
          Add a level
        </button>
        <button type="button" disabled={isFull} onClick={() => draft.insertLevel(level)}>
          Duplicate
        </button>
        <button type="button" disabled={index === 0} onClick={() => draft.moveLevel(index - 1)}>
          Move earlier
        </button>
        <button
          type="button"
          disabled={index === levels.length - 1}
          onClick={() => draft.moveLevel(index + 1)}
        >
          Move later
        </button>
        <button type="button" disabled={levels.length === 1} onClick={() => draft.deleteLevel()}>
          Delete
        </button>
      </div>
    </section>
  );
}

interface TileProps {
  level: Level;
  rules: Rules;
  number: number;
  isShown: boolean;
  show: () => void;
}

function Tile({ level, rules, number, isShown, show }: TileProps): JSX.Element {
  const [tile, isInView] = useInView<HTMLLabelElement>();
  return (
    <label ref={tile} class="swatch" title={level.title}>
      <input
        type="radio"
        name="level"
        aria-label={`${number}. ${level.title}`}
        checked={isShown}
        onChange={show}
      />
      {isInView && <Thumbnail level={level} rules={rules} />}
      <b aria-hidden="true">{number}</b>
    </label>
  );
}
