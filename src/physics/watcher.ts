// Lets a debugger hear the contacts of a game that knows nothing of it.
import type { Contact } from './layout.js';

export interface ContactWatcher {
  /** Called for each contact before the world's own listener, while the body is still there. */
  onContact: (contact: Readonly<Contact>) => void;
  /** Called once the listener has had its say on those contacts, and the ball's way is settled. */
  onSettled(): void;
}

/** Every copy of Carom in a program shares it: the command's may inspect a game that has its own. */
export const WATCHER = Symbol.for('carom.watcher');
// eslint-disable-next-line no-restricted-globals -- A watcher cannot change the simulation.
export const shared = globalThis as { [WATCHER]?: ContactWatcher };

/** Tells `watcher` of every contact, in any world, while `run` runs. */
export function watchContacts(watcher: ContactWatcher, run: () => void): void {
  const outer = shared[WATCHER];
  shared[WATCHER] = watcher;
  try {
    run();
  } finally {
    shared[WATCHER] = outer;
  }
}
