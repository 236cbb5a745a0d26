import { existsSync } from 'node:fs';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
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
import { observeNext } from '../../inspector/collision-index.js';
import { FONT, loadCanvas } from '../../platform/node/canvas.js';
import { naming } from '../../platform/node/errors.js';
import { checkOutputFile, checkOutputFolder } from '../../platform/node/outputs.js';
import { createProgress, printJson, printLine } from '../../platform/node/terminal.js';
import { optionsOf } from '../../session/configure.js';
import type { History } from '../../session/history.js';
import { openReplay, verify } from './replay.js';

const MOST_PICTURES = 20_000;
const LIST_NAME = 'contacts.json';
/** How many pictures are packed at once, on Node's own threads, while the next is drawn. */
const PICTURES_IN_HAND = 4;

export interface InspectOptions {
  game?: string;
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
  await naming(out, () => checkOutputFolder(out));
  const { replay, history } = await openReplay(file, options.game);
  const span = await naming(file, () => spanOf(replay.ticks, options));
  const collisions = await naming(file, () => findCollisions(history, kinds, span));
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
    await checkFolder(out, new Set(contacts.map(({ picture }) => picture)));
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
  // A replay that differs is just what someone may need to look into, so its pictures come first.
  await naming(file, () => verify(history, replay, span.end));
}

interface Span {
  start: number;
  end: number;
}

function spanOf(ticks: number, { from, to = Infinity }: InspectOptions): Span {
  if (from > to) throw new Error('--from is after --to');
  if (from * TICKS_PER_SECOND > ticks)
    throw new Error(`--from is after its end, at ${(ticks / TICKS_PER_SECOND).toFixed(1)} s`);
  return {
    start: Math.round(from * TICKS_PER_SECOND),
    end: Math.min(ticks, Math.round(to * TICKS_PER_SECOND)),
  };
}

function kindsOf(only: string | undefined): string[] {
  const kinds = only?.toLowerCase().split(/\s*,\s*/) ?? KIND_NAMES;
  const unknown = kinds.find((kind) => !KIND_NAMES.some((name) => name === kind));
  if (unknown !== undefined)
    throw new Error(`there is no kind "${unknown}"; choose from ${KIND_NAMES.join(', ')}`);
  return kinds;
}

/** The folder may hold an earlier run only if this one redraws all of it. Nothing else is replaced. */
async function checkFolder(folder: string, pictures: ReadonlySet<string>): Promise<void> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  const earlier = names.filter((name) => /^tick-\d+_.*\.png$/.test(name));
  const isTaken =
    earlier.length === 0 ? names.includes(LIST_NAME) : earlier.some((name) => !pictures.has(name));
  if (isTaken)
    throw new Error(`it holds other pictures or another ${LIST_NAME}; choose a new folder`);
  for (const name of names.filter((each) => each === LIST_NAME || pictures.has(each)))
    await naming(name, () => checkOutputFile(join(folder, name)));
}

function findCollisions(
  history: History,
  kinds: readonly string[],
  { start, end }: Span,
): Collision[] {
  const cursor = history.newCursor();
  const progress = createProgress('Replaying');
  const collisions: Collision[] = [];
  while (!cursor.seek(start, progress.isDue)) progress.show(cursor.tick, end);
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
  const createCanvas = await loadCanvas();
  const { game } = history.playable;
  const look = {
    pixel: 1,
    font: FONT,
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
