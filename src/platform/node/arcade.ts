// What `carom pi` and `carom board` share: stopping, saved data, sound, and leaving all as found.
import { setInterval as every } from 'node:timers/promises';
import { createFileStore, DATA_FOLDER } from './file-store.js';
import type { Store } from '../../saves/store.js';
import { createSpeaker, type Speaker } from './speaker.js';

/** About one tick. */
export const FRAME_MS = 8;

const EXIT_MS = 5000;

export interface Arcade {
  store: Store;
  playSound: Speaker['play'];
  signal: AbortSignal;
  quit: () => void;
  /** Has `step` done at the end, however that comes. Steps are done last first. */
  atEnd(step: () => void): void;
  /** Resolves on Quit, Ctrl-C, SIGTERM or a closed terminal. */
  runFrames(frame: (nowMs: number) => void): Promise<void>;
}

export async function runArcade(run: (arcade: Arcade) => Promise<void>): Promise<void> {
  const stop = new AbortController();
  const { signal } = stop;
  const quit = (): void => stop.abort();
  const store = createFileStore(DATA_FOLDER);
  const speaker = createSpeaker(signal);
  const steps: (() => void)[] = [];

  function end(): void {
    for (const step of steps.splice(0).reverse()) {
      try {
        step();
      } catch {
        // A device that has gone needs nothing given back, and the others still do.
      }
    }
    quit();
  }

  async function runFrames(frame: (nowMs: number) => void): Promise<void> {
    for await (const now of every(FRAME_MS, () => performance.now())) {
      if (signal.aborted) return;
      frame(now());
      speaker.feed(now());
    }
  }

  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']) process.on(name, quit);
  // If something will not close, a signal must still end the program.
  signal.addEventListener('abort', () => setTimeout(() => process.exit(), EXIT_MS).unref());
  const crash = new Promise<never>((_, reject) => process.on('uncaughtException', reject));
  const atEnd = (step: () => void): void => void steps.push(step);
  try {
    await Promise.race([
      crash,
      run({ store, playSound: speaker.play, signal, quit, atEnd, runFrames }),
    ]);
  } finally {
    end();
    await store.settled();
  }
}
