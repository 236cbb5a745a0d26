import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { GameEntry, RuleSetEntry } from '../../../catalogue/catalogue.js';
import { gameAddress } from '../address.js';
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
  useEffect(() => {
    const shown = new AbortController();
    if (canvas.current)
      watchPreview({ entry, ruleSet, canvas: canvas.current, onLoad: setDetails }, shown.signal);
    return () => shown.abort();
  }, []);

  const link = (
    label: string,
    screen: Parameters<OpenAt>[0],
    options?: Record<string, string>,
  ): JSX.Element => (
    <a
      key={label}
      href={gameAddress(entry.game, rules, options)}
      aria-label={label === title ? undefined : `${title}: ${label}`}
      onClick={() => openAt(screen)}
    >
      {label}
    </a>
  );
  return (
    <li class="card" data-game={entry.game}>
      <div class="screen">
        <canvas ref={canvas} aria-hidden="true" />
        {details?.best && <p class="best">{details.best}</p>}
      </div>
      <h2>{link(title, 'game')}</h2>
      <p class="tagline">{tagline}</p>
      <div class="links">
        {Object.entries(presets).map(([label, options]) => link(label, 'game', options))}
        {details?.hasOptions && link('Options', 'options')}
      </div>
    </li>
  );
}
