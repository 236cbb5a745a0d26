// What passes between a page and its inspector.
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Look, Surface } from '../../contract/surface.js';
import type { Navigation } from '../../player/mode.js';
import type { Match } from '../../player/sources/match.js';
import type { ReplaySource } from '../../player/sources/replay.js';
import type { Notices } from '../notices.js';

export type Watched = Match | ReplaySource;

export interface InspectorHost {
  panel: Signal<JSX.Element | undefined>;
  player: Navigation;
  lookAt: (pixel: number) => Look;
  notices: Notices;
  onChange: () => void;
}

export interface OpenInspector {
  /** Returns whether it has caught up. */
  update(): boolean;
  draw(surface: Surface, look: Look): void;
}
