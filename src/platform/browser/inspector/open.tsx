import { render } from 'preact';
import {
  createInspector,
  usualSwitches,
  type Subject,
  type Switches,
} from '../../../inspector/inspector.js';
import { createHistory } from '../../../session/history.js';
import { timeSlice } from '../frame-loop.js';
import { adoptStyles } from '../styles.js';
import { createAlbum, type Album } from './album.js';
import type { InspectorHost, OpenInspector, Watched } from './host.js';
import { nearestOf, Panel } from './panel.js';
import { createSnapshotSaver } from './snapshots.js';
import { INSPECTOR_CSS } from './styles.js';

const SLICE_MS = 6;
/** A list that changed in every frame could be neither read nor clicked. */
const LIST_REFRESH_MS = 250;

/** They last for as long as the page does. */
let switches: Switches | undefined;
let pageAlbum: Album | undefined;

export function openInspector(watched: Watched, host: InspectorHost): OpenInspector {
  const subject = subjectOf(watched);
  const { playable, recording } = subject.history;
  const album = (pageAlbum ??= createAlbum(new AbortController().signal));
  const roll = album.rollFor({ playable, recording, look: () => host.lookAt(1) });
  const inspector = createInspector(subject, (switches ??= usualSwitches()), roll.snapshots);
  const opened = new AbortController();
  const saver = createSnapshotSaver(album, switches, host);
  const root = host.side.current;
  let listedTick = 0;
  let renderedAt = -Infinity;
  adoptStyles(INSPECTOR_CSS, opened.signal);

  return {
    update() {
      const isCaughtUp = inspector.update(timeSlice(SLICE_MS));
      if (root && (!subject.isPlaying || performance.now() - renderedAt > LIST_REFRESH_MS)) {
        renderedAt = performance.now();
        // The list holds still under the pointer while its contacts are being chosen.
        listedTick = inspector.focus ? Math.max(listedTick, subject.tick) : subject.tick;
        const list = nearestOf(inspector.log, listedTick);
        render(
          <Panel
            {...{ inspector, subject, album, roll, saver, list, isCaughtUp }}
            onChange={changed}
          />,
          root,
        );
      }
      return isCaughtUp;
    },
    draw(surface, look) {
      // In the middle of a slow seek, the picture is not yet of the tick that it would mark up.
      if (watched.kind === 'replay' && watched.source.seekProgress !== undefined) return;
      inspector.draw(surface, look, look.pixel * devicePixelRatio);
    },
    close() {
      opened.abort();
      if (root) render(null, root);
    },
  };

  function changed(): void {
    renderedAt = -Infinity;
    host.onChange();
  }
}

function subjectOf(watched: Watched): Subject {
  if (watched.kind === 'replay') return watched.source;
  const { source: match, player } = watched;
  return {
    history: createHistory(match.playable, match.recording),
    get state() {
      return match.run.session.state;
    },
    get tick() {
      return match.recording.ticks;
    },
    get isPlaying() {
      return player.screen === 'game';
    },
    stopAt: () => player.pause(),
    resume: () => player.resume(),
  };
}
