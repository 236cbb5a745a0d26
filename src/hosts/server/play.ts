// Serves the built page, and any level files that were named, and nothing else.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { describeError } from '../../platform/node/errors.js';
import { printLine } from '../../platform/node/terminal.js';

const THIS_MACHINE = '127.0.0.1';
const EVERY_ADDRESS = '0.0.0.0';
const PAGE_FOLDER = fileURLToPath(new URL('../../page/', import.meta.url));

export interface PlayOptions {
  port: number;
  host?: boolean;
  open: boolean;
  levels?: string[];
}

export async function play({ port, host, open, levels }: PlayOptions): Promise<void> {
  if (!existsSync(PAGE_FOLDER)) throw new Error('the page is not built; run "npm run build"');
  const serveLevel = levels && (await (await import('./served-levels.js')).serveLevels(levels));
  const path = levels ? '#/sets/served' : '';
  const servePage = sirv(PAGE_FOLDER, {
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
  const server = createServer((request, response) => {
    if (!serveLevel?.(request, response)) servePage(request, response);
  });
  await once(server.listen(port, host ? EVERY_ADDRESS : THIS_MACHINE), 'listening').catch(
    (error: unknown) => {
      throw new Error(
        `cannot use port ${port}: ${describeError(error)}. Stop what has it, or choose another ` +
          'with --port (a browser keeps scores for each port apart)',
        { cause: error },
      );
    },
  );

  const address = `http://${THIS_MACHINE}:${port}/${path}`;
  printLine(`Carom is at ${address}`);
  if (host) await showNetworkAddresses(port, path);
  printLine('Press Ctrl-C to stop.');
  if (open && process.stdout.isTTY) await openBrowser(address);
}

async function showNetworkAddresses(port: number, path: string): Promise<void> {
  const addresses = Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${port}/${path}`);
  const [first] = addresses;
  if (first === undefined) {
    printLine('This machine is on no network, so no other can reach it.');
    return;
  }
  for (const address of addresses) printLine(`On your network: ${address}`);
  const { renderUnicodeCompact } = await import('uqr');
  console.log(renderUnicodeCompact(first, { border: 2 }));
}

async function openBrowser(address: string): Promise<void> {
  const { default: open } = await import('open');
  await open(address).catch(() => printLine('No browser would open; go to the address yourself.'));
}
