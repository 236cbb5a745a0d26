// The built page on a port, for `carom play` and `carom serve` alike.
import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { describeError } from '../../platform/node/errors.js';
import { printLine } from '../../platform/node/terminal.js';

const THIS_MACHINE = '127.0.0.1';
const EVERY_ADDRESS = '0.0.0.0';
const PAGE_FOLDER = fileURLToPath(new URL('../../page/', import.meta.url));

export interface SiteOptions {
  port: number;
  host?: boolean;
}

export function servePage(folder = PAGE_FOLDER): RequestListener {
  if (!existsSync(folder)) throw new Error('the page is not built; run "npm run build"');
  return sirv(folder, {
    // It looks in the folder at each request, since a build or an upgrade may have replaced it.
    dev: true,
    etag: true,
    brotli: true,
    gzip: true,
    setHeaders(response, asked) {
      // Only assets carry a hash in their names; the page that names them must never go stale.
      response.setHeader(
        'Cache-Control',
        asked.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
}

/** Prints where it is, and returns its address on this machine. */
export async function openSite(
  { port, host }: SiteOptions,
  listen: (port: number, address: string) => Promise<unknown>,
  path = '',
): Promise<string> {
  await listen(port, host ? EVERY_ADDRESS : THIS_MACHINE).catch((error: unknown) => {
    throw new Error(
      `cannot use port ${port}: ${describeError(error)}. Stop what has it, or choose another ` +
        'with --port (a browser keeps scores for each port apart)',
      { cause: error },
    );
  });
  const address = `http://${THIS_MACHINE}:${port}/${path}`;
  printLine(`Carom is at ${address}`);
  if (host) await showAddresses(networkAddresses(port).map((each) => each + path));
  printLine('Press Ctrl-C to stop.');
  return address;
}

export function networkAddresses(port: number): string[] {
  return Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${port}/`);
}

async function showAddresses(addresses: readonly string[]): Promise<void> {
  const [first] = addresses;
  if (first === undefined)
    return printLine('This machine is on no network, so no other can reach it.');
  for (const address of addresses) printLine(`On your network: ${address}`);
  const { renderUnicodeCompact } = await import('uqr');
  console.log(renderUnicodeCompact(first, { border: 2 }));
}
