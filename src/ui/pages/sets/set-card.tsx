import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Level, Rules } from '../../../catalogue/level-sets.js';
import { linkTo } from '../routes.js';
import { setStore } from './browser-set-store.js';
import { useInView } from './use-in-view.js';
import { isOwn, levelsOf, type StoredSet } from './set-store.js';
import { Thumbnail } from './thumbnail.js';

const MOST_MATCHES = 3;
const FULL_ENOUGH = 30;

interface SetCardProps {
  set: StoredSet;
  /** The levels whose titles are being searched for, counted from 0. */
  matches: readonly number[];
  remove: () => void;
}

export function SetCard({ set, matches, remove }: SetCardProps): JSX.Element {
  const { id, title, authors, titles, damage } = set;
  const [card, isInView] = useInView<HTMLLIElement>();
  const [shown, setShown] = useState<{ level: Level; rules: Rules }>();
  const [cleared, setCleared] = useState(0);
  const [firstMatch] = matches;

  useEffect(() => {
    if (!isInView) return;
    const { levels, levelIds, rules } = levelsOf(set);
    const level =
      levels[firstMatch ?? -1] ??
      levels.find(({ cells }) => cells.length >= FULL_ENOUGH) ??
      levels[0];
    setShown(level && { level, rules });
    void setStore
      .gatherStars(set)
      .then((stars) => setCleared(levelIds.filter((level) => stars.get(level)).length));
  }, [isInView, set.revision, firstMatch]);

  return (
    <li ref={card} class="card">
      <div class="preview">{shown && <Thumbnail {...shown} />}</div>
      <h2>
        <a href={linkTo('set', { id })}>{title}</a>
      </h2>
      <p class="tagline byline">{isOwn(set) ? 'Yours' : authors.join(', ')}</p>
      <label class="tagline cleared">
        {cleared > 0
          ? `${cleared} of ${titles.length} cleared`
          : `${titles.length} level${titles.length === 1 ? '' : 's'}`}
        <progress value={cleared} max={titles.length} />
      </label>
      {damage && <p class="tagline">Only in part: {damage}</p>}
      <div class="links">
        {matches.slice(0, MOST_MATCHES).map((level) => (
          <a key={level} href={linkTo('set', { id, level: `${level + 1}` })}>
            {level + 1}. {titles[level]}
          </a>
        ))}
        <a
          href={linkTo('editor', { id })}
          aria-label={`${isOwn(set) ? 'Edit' : 'Edit a copy of'} ${title}`}
        >
          {isOwn(set) ? 'Edit' : 'Edit a copy'}
        </a>
        <button type="button" aria-label={`Remove ${title}`} onClick={remove}>
          Remove
        </button>
      </div>
    </li>
  );
}
