// What passes between a page and its inspector.
import type { RefObject } from 'preact';
import type { Look, Surface } from '../../../contract/surface.js';
import type { Match } from '../../../player/match.js';
import type { Player } from '../../../player/interface.js';
import type { Viewer } from '../../../player/viewer.js';
import type { Notices } from '../notices.js';

export type Watched =
  { kind: 'live'; source: Match; player: Player } | { kind: 'replay'; source: Viewer };

export interface InspectorHost {
  /** Where its panel goes. */
  side: RefObject<HTMLElement | null>;
  lookAt: (pixel: number) => Look;
  notices: Notices;
  onChange: () => void;
}

export interface OpenInspector {
  /** Returns whether it has caught up. */
  update(): boolean;
  draw(surface: Surface, look: Look): void;
  close(): void;
}
