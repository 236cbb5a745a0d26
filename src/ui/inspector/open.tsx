import {
  createInspector,
  usualSwitches,
  type Subject,
  type Switches,
} from '../../inspector/inspector.js';
import { createHistory } from '../../session/history.js';
import { timeSlice } from '../../platform/browser/frame-loop.js';
import { createAlbum, type Album } from './album.js';
import type { InspectorHost, OpenInspector, Watched } from './host.js';
import { nearestOf, Panel } from './panel.js';
import { createSnapshotSaver } from './snapshots.js';

const SLICE_MS = 6;
/** A list that changed in every frame could be neither read nor clicked. */
const LIST_REFRESH_MS = 250;

/** They last for as long as the page does. */
let switches: Switches | undefined;
let pageAlbum: Album | undefined;

export function openInspector(watched: Watched, host: InspectorHost): OpenInspector {
  const subject = subjectOf(watched, host);
  const { playable, recording } = subject.history;
  const album = (pageAlbum ??= createAlbum(new AbortController().signal));
  const roll = album.rollFor({ playable, recording, look: () => host.lookAt(1) });
  const inspector = createInspector(subject, (switches ??= usualSwitches()), roll.snapshots);
  const saver = createSnapshotSaver(album, switches, host);
  let listedTick = 0;
  let renderedAt = -Infinity;

  return {
    update() {
      const isCaughtUp = inspector.update(timeSlice(SLICE_MS));
      if (!subject.isPlaying || performance.now() - renderedAt > LIST_REFRESH_MS) {
        renderedAt = performance.now();
        // The list holds still under the pointer while its contacts are being chosen.
        listedTick = inspector.focus ? Math.max(listedTick, subject.tick) : subject.tick;
        const list = nearestOf(inspector.log, listedTick);
        host.panel.value = (
          <Panel
            {...{ inspector, subject, album, roll, saver, list, isCaughtUp }}
            onChange={changed}
          />
        );
      }
      return isCaughtUp;
    },
    draw(surface, look) {
      // In the middle of a slow seek, the picture is not yet of the tick that it would mark up.
      if (watched.kind === 'replay' && watched.seekProgress !== undefined) return;
      inspector.draw(surface, look, look.pixel * devicePixelRatio);
    },
  };

  function changed(): void {
    renderedAt = -Infinity;
    host.onChange();
  }
}

function subjectOf(watched: Watched, { player }: InspectorHost): Subject {
  if (watched.kind === 'replay') return watched;
  return {
    history: createHistory(watched.playable, watched.recording),
    get state() {
      return watched.session.state;
    },
    get tick() {
      return watched.recording.ticks;
    },
    get isPlaying() {
      return player.screen.kind === 'playing';
    },
    stopAt: () => player.send({ kind: 'pause' }),
    resume: () => player.send({ kind: 'resume' }),
  };
}
