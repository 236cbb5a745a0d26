// The built page on a port, for `carom play` and `carom serve` alike.
import { existsSync, statSync } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import staticFiles from 'express-static-gzip';
import { describeError } from '../../platform/node/errors.js';
import { printLine } from '../../platform/node/terminal.js';
import { refuse } from './http-server.js';
import { networkAddresses } from './network.js';

const THIS_MACHINE = '127.0.0.1';
const EVERY_ADDRESS = '0.0.0.0';
const PAGE_FOLDER = fileURLToPath(new URL('../../page/', import.meta.url));

export interface SiteOptions {
  port: number;
  host?: boolean;
}

export function servePage(folder = PAGE_FOLDER): RequestListener {
  if (!existsSync(folder)) throw new Error('the page is not built; run "npm run build"');
  const root = resolve(folder);
  const assets = join(root, 'assets', sep);
  const options = {
    enableBrotli: true,
    orderPreference: ['br'],
    serveStatic: {
      redirect: false,
      setHeaders(response: ServerResponse, file: string): void {
        // Only assets carry a hash in their names; the page that names them must never go stale.
        const isAsset = file.startsWith(assets);
        response.setHeader('Cache-Control', isAsset ? 'max-age=31536000, immutable' : 'no-cache');
      },
    },
  };
  let files: { build: string; send: ReturnType<typeof staticFiles> } | undefined;

  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return refuse(response, 405, { Allow: 'GET, HEAD' });
    // The library lists the compressed files once, and a build or an upgrade may replace them.
    const build = [root, assets]
      .map((each) => statSync(each, { throwIfNoEntry: false })?.mtimeMs)
      .join();
    if (files?.build !== build) files = { build, send: staticFiles(root, options) };
    // It reads the path where Express would put it.
    Object.defineProperty(request, 'path', { get: () => request.url?.split('?')[0] });
    files.send(request, response, (error?: { status?: number; headers?: Record<string, string> }) =>
      refuse(response, error ? (error.status ?? 500) : 404, error?.headers),
    );
  };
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

async function showAddresses(addresses: readonly string[]): Promise<void> {
  const [first, ...others] = addresses;
  if (first === undefined)
    return printLine('This machine is on no network, so no other can reach it.');
  printLine(`On your network: ${first}`);
  const { renderUnicodeCompact } = await import('uqr');
  console.log(renderUnicodeCompact(first, { border: 2 }));
  for (const address of others) printLine(`If that one does not open, try ${address}`);
}
