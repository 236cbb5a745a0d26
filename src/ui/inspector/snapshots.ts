// Collisions as PNG files. Each is drawn only when it is asked for, from the recording.
import { zipSync } from 'fflate/browser';
import { drawCloseUp, SNAPSHOT_SIZE } from '../../inspector/close-up.js';
import { createFileNamer, shownTickOf, type Collision } from '../../inspector/collision.js';
import type { Switches } from '../../inspector/inspector.js';
import { createHistory } from '../../session/history.js';
import { download } from '../../platform/browser/download.js';
import { messageOf } from '../../platform/browser/errors.js';
import { timeSlice } from '../../platform/browser/frame-loop.js';
import type { Album, Roll } from './album.js';
import type { InspectorHost } from './host.js';

const SLICE_MS = 12;
const TOPIC = 'snapshots';

export interface SnapshotSaver {
  /** How many pictures of a zip are done, while one is being made. */
  readonly done: number | undefined;
  saveOne(roll: Roll, collision: Collision): void;
  saveZip(): void;
}

/** What it has begun it finishes, even if the inspector closes. */
export function createSnapshotSaver(
  album: Album,
  switches: Switches,
  host: InspectorHost,
): SnapshotSaver {
  let done: number | undefined;

  function cameraFor(roll: Roll): (collision: Collision) => Promise<Blob> {
    const { game } = roll.playable;
    const lens = createHistory(roll.playable, roll.recording).newCursor();
    return async (collision) => {
      while (!lens.seek(shownTickOf(collision), timeSlice(SLICE_MS)))
        await new Promise((resolve) => setTimeout(resolve));
      const canvas = new OffscreenCanvas(SNAPSHOT_SIZE.width, SNAPSHOT_SIZE.height);
      const surface = canvas.getContext('2d');
      const closeUp = { game, state: lens.state, collision, ...switches };
      if (surface) drawCloseUp(surface, SNAPSHOT_SIZE, roll.look(), closeUp);
      return canvas.convertToBlob();
    };
  }

  async function one(roll: Roll, collision: Collision): Promise<void> {
    download(await cameraFor(roll)(collision), createFileNamer()(collision));
  }

  async function zip(): Promise<void> {
    // More may be caught while these are drawn.
    const rolls = album.rolls.map((roll) => ({
      ...roll,
      snapshots: roll.snapshots.toSorted((a, b) => a.tick - b.tick),
    }));
    const files: Record<string, Uint8Array> = {};
    let count = 0;
    for (const [index, roll] of rolls.entries()) {
      const folder = rolls.length > 1 ? `game-${index + 1}/` : '';
      const [nameOf, pictureOf] = [createFileNamer(), cameraFor(roll)];
      for (const collision of roll.snapshots) {
        done = count++;
        host.onChange();
        const picture = await pictureOf(collision);
        files[folder + nameOf(collision)] = new Uint8Array(await picture.arrayBuffer());
      }
    }
    // A PNG is packed already.
    download(new Blob([zipSync(files, { level: 0 })]), 'collisions.zip');
    album.markSaved(rolls.flatMap(({ snapshots }) => snapshots));
  }

  function attempt(job: Promise<void>): void {
    void job
      .then(
        () => host.notices.withdraw(TOPIC),
        (error: unknown) =>
          host.notices.notify(`The pictures could not be made: ${messageOf(error)}.`, TOPIC),
      )
      .finally(() => {
        done = undefined;
        host.onChange();
      });
  }

  return {
    get done() {
      return done;
    },
    saveOne: (roll, collision) => attempt(one(roll, collision)),
    saveZip: () => attempt(zip()),
  };
}
