// Lets one program at a time change a file.
import { rm, stat } from 'node:fs/promises';
import { lock } from 'proper-lockfile';
import { codeOf } from './errors.js';

/** A holder renews its lock, so one that is this old was left by a crash or a power cut. */
const STALE_MS = 3000;
const RETRIES = { retries: 300, factor: 1.3, minTimeout: 5, maxTimeout: 100, randomize: true };

export async function withLock(file: string, job: () => Promise<void>): Promise<void> {
  const release = await acquire(file);
  try {
    await job();
  } finally {
    // A lock that cannot be given up goes stale, and the job is done all the same.
    await release().catch(() => undefined);
  }
}

async function acquire(file: string): Promise<() => Promise<void>> {
  const lockfilePath = `${file}.lock`;
  // By default, losing a lock, as when the clock is set, would end the program.
  const options = {
    lockfilePath,
    realpath: false,
    stale: STALE_MS,
    onCompromised: () => undefined,
  };
  try {
    return await lock(file, options);
  } catch (error) {
    if (codeOf(error) !== 'ELOCKED') throw error;
  }
  // A Pi has no battery for its clock, so after a power cut a lock may seem to be from the future.
  const held = await stat(lockfilePath).catch(() => undefined);
  if (held && held.mtimeMs > Date.now() + STALE_MS)
    await rm(lockfilePath, { recursive: true, force: true });
  return lock(file, { ...options, retries: RETRIES });
}
