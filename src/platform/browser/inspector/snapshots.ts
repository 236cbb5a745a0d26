// Collisions as PNG files. Each is drawn only when it is asked for, from the recording.
import { zipSync } from 'fflate/browser';
import { drawCloseUp, SNAPSHOT_SIZE } from '../../../inspector/close-up.js';
import { createFileNamer, type Collision } from '../../../inspector/collision.js';
import type { Inspector } from '../../../inspector/inspector.js';
import { download } from '../download.js';
import { timeSlice } from '../frame-loop.js';
import type { InspectorHost } from './host.js';

const SLICE_MS = 12;

export interface SnapshotSaver {
  /** How many pictures of a zip are done, while one is being made. */
  readonly done: number | undefined;
  saveOne(collision: Collision): void;
  saveZip(collisions: readonly Collision[]): void;
}

export function createSnapshotSaver(
  inspector: Inspector,
  host: InspectorHost,
  signal: AbortSignal,
): SnapshotSaver {
  let done: number | undefined;

  async function pictureOf(collision: Collision): Promise<Blob> {
    let closeUp = inspector.closeUpOf(collision, timeSlice(SLICE_MS));
    while (!closeUp) {
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
      closeUp = inspector.closeUpOf(collision, timeSlice(SLICE_MS));
    }
    const canvas = new OffscreenCanvas(SNAPSHOT_SIZE.width, SNAPSHOT_SIZE.height);
    const surface = canvas.getContext('2d');
    if (surface) drawCloseUp(surface, SNAPSHOT_SIZE, host.lookAt(1), closeUp);
    return canvas.convertToBlob();
  }

  async function zip(collisions: readonly Collision[]): Promise<void> {
    const nameOf = createFileNamer();
    const files: Record<string, Uint8Array> = {};
    for (const [index, collision] of collisions.entries()) {
      signal.throwIfAborted();
      done = index;
      host.onChange();
      files[nameOf(collision)] = new Uint8Array(await (await pictureOf(collision)).arrayBuffer());
    }
    // A PNG is packed already.
    download(new Blob([zipSync(files, { level: 0 })]), 'collisions.zip');
  }

  function attempt(job: Promise<void>): void {
    void job
      .catch(() => signal.aborted || host.notify('The pictures could not be made.'))
      .finally(() => {
        done = undefined;
        host.onChange();
      });
  }

  return {
    get done() {
      return done;
    },
    saveOne: (collision) =>
      attempt(pictureOf(collision).then((png) => download(png, createFileNamer()(collision)))),
    saveZip: (collisions) => attempt(zip(collisions.toSorted((a, b) => a.tick - b.tick))),
  };
}
