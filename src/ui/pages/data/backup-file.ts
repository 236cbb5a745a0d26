// Between the browser's store and a backup's file.
import * as v from 'valibot';
import type { BrowserStore } from '../../../platform/browser/browser-store.js';
import { PICTURE } from '../../player/own-picture.js';
import {
  MOST_BACKUP_MEGABYTES,
  readBackup,
  restoreAll,
  writeBackup,
  type Records,
  type Restored,
} from '../../../saves/backup.js';
import type { RecordFormat } from '../../../saves/record.js';

/** It names a port of this device. */
const LEFT_OUT = 'board';

const withBlob = v.looseObject({ value: v.blob() });
const withBytes = v.looseObject({
  value: v.strictObject({
    type: v.string(),
    bytes: v.instance<new () => Uint8Array<ArrayBuffer>>(Uint8Array),
  }),
});
const picture: RecordFormat<Blob | null> = { ...PICTURE, merge: (here, there) => here ?? there };

export async function backUpStore(store: BrowserStore): Promise<Blob> {
  const keys = (await store.keys('')).filter((key) => key !== LEFT_OUT);
  const records: Records = await Promise.all(
    keys.map(async (key) => [key, await packBlob(await store.get(key))]),
  );
  return new Blob([writeBackup(records)], { type: 'application/json' });
}

export async function restoreFile(store: BrowserStore, file: Blob): Promise<Restored> {
  if (file.size > MOST_BACKUP_MEGABYTES * 2 ** 20)
    throw new Error(`it is over the limit of ${MOST_BACKUP_MEGABYTES} MB`);
  const records: Records = readBackup(await file.text())
    .filter(([key]) => key !== LEFT_OUT)
    .map(([key, record]) => [key, unpackBlob(record)]);
  return restoreAll(store, records, { picture });
}

async function packBlob(record: unknown): Promise<unknown> {
  if (!v.is(withBlob, record)) return record;
  const bytes = new Uint8Array(await record.value.arrayBuffer());
  return { ...record, value: { type: record.value.type, bytes } };
}

function unpackBlob(record: unknown): unknown {
  if (!v.is(withBytes, record)) return record;
  const { type, bytes } = record.value;
  return { ...record, value: new Blob([bytes], { type }) };
}
