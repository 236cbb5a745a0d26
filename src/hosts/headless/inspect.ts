import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { TICKS_PER_SECOND } from '../../contract/game.js';
import { initialValues } from '../../contract/options.js';
import { drawCloseUp, SNAPSHOT_SIZE } from '../../inspector/close-up.js';
import {
  anglesOf,
  createFileNamer,
  KIND_NAMES,
  shownTickOf,
  type Collision,
} from '../../inspector/collision.js';
import { OVERLAY_NAMES } from '../../inspector/overlay.js';
import { observeNext } from '../../inspector/scout.js';
import { naming } from '../../platform/node/errors.js';
import { readStart } from '../../platform/node/files.js';
import { createProgress, printJson, printLine } from '../../platform/node/terminal.js';
import { optionsOf } from '../../session/configure.js';
import type { History } from '../../session/history.js';
import { openReplay } from './replay.js';

const MOST_PICTURES = 20_000;
const LIST_NAME = 'contacts.json';
/** How many pictures are packed at once, on Node's own threads, while the next is drawn. */
const PICTURES_IN_HAND = 4;

export interface InspectOptions {
  out: string;
  from: number;
  to?: number;
  only?: string;
  compare?: string;
  json?: boolean;
}

export async function inspect(file: string, options: InspectOptions): Promise<void> {
  const { out, json } = options;
  const kinds = kindsOf(options.only);
  const { history } = await openReplay(file);
  await naming(out, () => checkFolder(out));
  const collisions = await naming(file, () => findCollisions(history, kinds, options));
  const nameOf = createFileNamer();
  const contacts = collisions.map((collision) => ({
    picture: nameOf(collision),
    ...collision,
    angles: anglesOf(collision),
  }));
  const draw = await createDrawer(
    history,
    options.compare === undefined ? undefined : Number(options.compare),
  );

  await naming(out, async () => {
    await mkdir(out, { recursive: true });
    await writeFile(join(out, LIST_NAME), `${JSON.stringify(contacts, undefined, 2)}\n`);
    const progress = createProgress('Drawing');
    for (let done = 0; done < contacts.length; done += PICTURES_IN_HAND) {
      const batch = contacts.slice(done, done + PICTURES_IN_HAND);
      await Promise.all(
        batch.map(async (contact) => writeFile(join(out, contact.picture), await draw(contact))),
      );
      if (progress.isDue()) progress.show(done, contacts.length);
    }
    progress.end();
  });
  if (json) printJson(contacts);
  else
    printLine(
      `${contacts.length} collisions, with a picture of each and ${LIST_NAME}, are in ${out}`,
    );
}

function kindsOf(only: string | undefined): string[] {
  const kinds = only?.toLowerCase().split(/\s*,\s*/) ?? KIND_NAMES;
  const unknown = kinds.find((kind) => !KIND_NAMES.some((name) => name === kind));
  if (unknown !== undefined)
    throw new Error(`there is no kind "${unknown}"; choose from ${KIND_NAMES.join(', ')}`);
  return kinds;
}

/** A list of someone else's that has the same name must not be overwritten. */
async function checkFolder(folder: string): Promise<void> {
  const list = join(folder, LIST_NAME);
  if (
    existsSync(list) &&
    !/^\[(\]|\s*\{\s*"picture": "tick-)/.test(Buffer.from(await readStart(list, 40)).toString())
  ) {
    throw new Error(`it has a ${LIST_NAME} that is not the inspector's; choose another folder`);
  }
}

function findCollisions(
  history: History,
  kinds: readonly string[],
  { from, to = Infinity }: InspectOptions,
): Collision[] {
  const cursor = history.newCursor();
  const end = Math.min(history.recording.ticks, Math.round(to * TICKS_PER_SECOND));
  const progress = createProgress('Replaying');
  const collisions: Collision[] = [];
  while (!cursor.seek(Math.round(from * TICKS_PER_SECOND), progress.isDue))
    progress.show(cursor.tick, end);
  while (cursor.tick < end) {
    collisions.push(
      ...observeNext(history.playable.game, cursor).collisions.filter(({ kind }) =>
        kinds.includes(kind),
      ),
    );
    if (collisions.length > MOST_PICTURES) {
      throw new Error(
        `it has over ${MOST_PICTURES} collisions; choose some with --from, --to or --only`,
      );
    }
    if (progress.isDue()) progress.show(cursor.tick, end);
  }
  progress.end();
  return collisions;
}

async function createDrawer(
  history: History,
  naiveRate: number | undefined,
): Promise<(collision: Collision) => Promise<Buffer>> {
  const { createCanvas } = await import('@napi-rs/canvas').catch((error: unknown) => {
    throw new Error(
      'pictures need a package that did not install; run "npm install @napi-rs/canvas"',
      { cause: error },
    );
  });
  const { game } = history.playable;
  const look = {
    pixel: 1,
    font: '"DejaVu Sans", Arial, sans-serif',
    best: 0,
    options: initialValues(optionsOf(history.playable)),
  };
  const shown = new Set(OVERLAY_NAMES);
  const cursor = history.newCursor();
  return (collision) => {
    const canvas = createCanvas(SNAPSHOT_SIZE.width, SNAPSHOT_SIZE.height);
    cursor.seek(shownTickOf(collision));
    drawCloseUp(canvas.getContext('2d'), SNAPSHOT_SIZE, look, {
      game,
      state: cursor.state,
      collision,
      shown,
      naiveRate,
    });
    return canvas.encode('png');
  };
}
