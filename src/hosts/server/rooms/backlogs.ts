// What has been sent to pages and not yet read is held in memory, so there is a limit to it.

/** One page's is more than the largest catching up. Anyone further behind is not reading. */
const MOST_UNSENT_BYTES = { toOne: 20 * 2 ** 20, inAll: 200 * 2 ** 20 };
/** Ordinary play leaves far less than this waiting. */
const NOTABLE_BYTES = 2 ** 16;

export interface Sending {
  readonly bufferedAmount: number;
  terminate(): void;
}

/** Returns a function to call after each send. It drops whoever has been behind for longest. */
export function limitBacklogs(): (socket: Sending) => void {
  const behind = new Set<Sending>();
  return (socket) => {
    if (socket.bufferedAmount < NOTABLE_BYTES) return void behind.delete(socket);
    behind.add(socket);
    let total = 0;
    for (const each of [...behind].reverse()) {
      const bytes = each.bufferedAmount;
      const isTooMuch = bytes > MOST_UNSENT_BYTES.toOne || total + bytes > MOST_UNSENT_BYTES.inAll;
      if (isTooMuch) each.terminate();
      else total += bytes;
      if (isTooMuch || bytes < NOTABLE_BYTES) behind.delete(each);
    }
  };
}
