import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isForTwo, type GameEntry, type RuleSetEntry } from '../../../catalogue/catalogue.js';
import type { OptionValues } from '../../../contract/options.js';
import { useAbortableEffect } from '../hooks.js';
import { linkTo } from '../routes.js';
import { useLevelDate } from './use-level-date.js';
import { watchPreview, type Details } from './preview.js';

export type OpenAt = (screen: 'game' | 'options') => void;

interface CardProps {
  entry: GameEntry;
  ruleSet: RuleSetEntry;
  openAt: OpenAt;
}

export function Card({ entry, ruleSet, openAt }: CardProps): JSX.Element {
  const { rules, title, tagline, presets = {} } = ruleSet;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [details, setDetails] = useState<Details>();
  const date = useLevelDate(ruleSet);
  useAbortableEffect(
    (signal) => {
      if (canvas.current)
        watchPreview({ entry, ruleSet, canvas: canvas.current, onLoad: setDetails }, signal);
    },
    [date],
  );

  const saved = details?.saved ?? {};
  // Someone who has never chosen seats is taken to be alone.
  const [alone] = Object.values(presets);
  const usual = alone && Object.keys(alone).every((name) => !(name in saved)) ? alone : undefined;
  const link = (
    label: string,
    screen: Parameters<OpenAt>[0],
    options?: Record<string, string>,
  ): JSX.Element => (
    <a
      key={label}
      href={linkTo('game', { game: entry.game, rules }, options)}
      aria-label={label === title ? undefined : `${title}: ${label}`}
      onClick={() => openAt(screen)}
    >
      {label}
    </a>
  );
  return (
    <li class={ruleSet.isFeatured ? 'card featured' : 'card'} style={{ '--tint': entry.tint }}>
      <div class="preview">
        <canvas ref={canvas} aria-hidden="true" />
        {details?.best && <p class="best">{details.best}</p>}
      </div>
      <h2>{link(title, 'game', usual)}</h2>
      <p class="tagline">{tagline}</p>
      <div class="links">
        {Object.entries(presets).map(([label, options]) =>
          link(label, 'game', withStrength(options, saved)),
        )}
        {isForTwo(ruleSet) && (
          <a
            href={linkTo('online', { game: entry.game, rules })}
            aria-label={`${title}: Play online`}
          >
            Online
          </a>
        )}
        {ruleSet.takesSets && <a href={linkTo('sets', {})}>Your sets</a>}
        {details?.hasOptions && link('Options', 'options', usual)}
      </div>
    </li>
  );
}

/** Where a preset seats a computer, it keeps the strength that the player last chose there. */
function withStrength(
  preset: Readonly<Record<string, string>>,
  saved: OptionValues,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(preset).map(([seat, player]) => {
      const chosen = saved[seat] ?? 'person';
      return [seat, player === 'person' || chosen === 'person' ? player : `${chosen}`];
    }),
  );
}
