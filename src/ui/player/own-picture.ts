// The player's own picture. It is read from their disk into this browser's storage, and no further.
import * as v from 'valibot';
import { openRecord, type RecordFormat, type Trouble } from '../../saves/record.js';
import type { Store } from '../../saves/store.js';
import type { Notices } from '../notices.js';

const MOST_MEGABYTES = 50;
/** A larger picture is kept at this many pixels on its longer side, which is quick to draw. */
const LONGEST_SIDE = 1600;
const TOPIC = 'picture';

export const PICTURE: RecordFormat<Blob | null> = { version: 1, schema: v.nullable(v.blob()) };

export interface OwnPicture {
  readonly image: ImageBitmap | undefined;
  load(): Promise<void>;
  /** Opens the browser's file chooser. */
  choose: () => void;
  forget: () => void;
}

export interface PictureListener {
  onChange(): void;
  onTrouble: (trouble: Trouble) => void;
  notices: Notices;
}

export function openOwnPicture(store: Store, listener: PictureListener): OwnPicture {
  const record = openRecord(store, 'picture', PICTURE, listener.onTrouble);
  const { notify, withdraw } = listener.notices;
  let image: ImageBitmap | undefined;

  function show(next: ImageBitmap | undefined): void {
    image?.close();
    image = next;
    withdraw(TOPIC);
    listener.onChange();
  }

  async function take(file: File): Promise<void> {
    if (file.size > MOST_MEGABYTES * 2 ** 20) {
      return notify(`${file.name} is over the limit of ${MOST_MEGABYTES} MB.`, TOPIC);
    }
    try {
      const copy = await shrink(file);
      show(await createImageBitmap(copy));
      await record.save(() => copy);
    } catch {
      notify(
        `${file.name} is not a picture that this browser can read. Try a JPEG or a PNG.`,
        TOPIC,
      );
    }
  }

  return {
    get image() {
      return image;
    },
    async load() {
      const stored = await record.load();
      if (stored) await createImageBitmap(stored).then(show, () => listener.onTrouble('damaged'));
    },
    choose() {
      const input = Object.assign(document.createElement('input'), {
        type: 'file',
        accept: 'image/*',
      });
      input.addEventListener('change', () => void (input.files?.[0] && take(input.files[0])));
      input.click();
    },
    forget() {
      show(undefined);
      void record.save(() => null);
    },
  };
}

/** Redrawing it also leaves behind what the camera recorded with it, such as the place. */
async function shrink(file: Blob): Promise<Blob> {
  const whole = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(whole.width, whole.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(whole.width * scale),
    Math.ceil(whole.height * scale),
  );
  canvas.getContext('2d')?.drawImage(whole, 0, 0, canvas.width, canvas.height);
  whole.close();
  return canvas.convertToBlob({ type: 'image/webp', quality: 0.9 });
}
