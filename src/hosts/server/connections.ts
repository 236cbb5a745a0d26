// How many connections may be open. At a limit the stalest gives way to the newest, so that idle
// and slow ones keep nobody out. A connection to a room never gives way.
import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';

/** A browser opens six and one for its room, so a class of 60 needs 420. */
const MOST_CONNECTIONS = { fromOneAddress: 600, inAll: 10_000 };

/** Behind a proxy, only the header's last entry is the proxy's own word. */
export function addressOf({ headers, socket }: IncomingMessage, isBehindProxy: boolean): string {
  const forwarded = isBehindProxy ? headers['x-forwarded-for']?.toString().split(',').at(-1) : '';
  return forwarded?.trim() || (socket.remoteAddress ?? '');
}

/** Returns a function to call with a request whose connection is about to enter a room. */
export function limitConnections(
  server: Server,
  isBehindProxy: boolean,
): (request: IncomingMessage) => void {
  /** Each with its sender's address, which a proxy's own connection lacks. */
  const open = new Map<Duplex, string | undefined>();
  const counts = new Map<string, number>();
  /** Those that may give way, stalest first. */
  const plain = new Set<Duplex>();

  function forget(socket: Duplex): void {
    const address = open.get(socket);
    open.delete(socket);
    plain.delete(socket);
    if (address === undefined) return;
    const left = (counts.get(address) ?? 1) - 1;
    if (left === 0) counts.delete(address);
    else counts.set(address, left);
  }

  function admit(socket: Duplex, address: string | undefined): void {
    open.set(socket, address);
    plain.add(socket);
    const count = address === undefined ? 0 : (counts.get(address) ?? 0) + 1;
    if (address !== undefined) counts.set(address, count);
    const isCrowding = count > MOST_CONNECTIONS.fromOneAddress;
    if (!isCrowding && open.size <= MOST_CONNECTIONS.inAll) return;
    const stalest = [...plain].find((each) => !isCrowding || open.get(each) === address) ?? socket;
    forget(stalest);
    stalest.destroy();
  }

  server.on('connection', (socket) => {
    socket.once('close', () => forget(socket));
    admit(socket, isBehindProxy ? undefined : socket.remoteAddress);
  });
  server.on('request', ({ socket }) => {
    if (plain.delete(socket)) plain.add(socket);
  });
  return (request) => {
    const { socket } = request;
    forget(socket);
    admit(socket, addressOf(request, isBehindProxy));
    plain.delete(socket);
  };
}
