// Serves the built page, and any level files that were named, and nothing else.
import { once } from 'node:events';
import { printLine } from '../../platform/node/terminal.js';
import { createHttpServer } from './http-server.js';
import { openSite, servePage, type SiteOptions } from './site.js';

export interface PlayOptions extends SiteOptions {
  open: boolean;
  levels?: string[];
}

export async function play(options: PlayOptions): Promise<void> {
  const { open, levels } = options;
  const page = servePage();
  const serveLevel = levels && (await (await import('./served-levels.js')).serveLevels(levels));
  const { server } = createHttpServer((request, response) => {
    if (!serveLevel?.(request, response)) page(request, response);
  });
  const address = await openSite(
    options,
    (port, host) => once(server.listen(port, host), 'listening'),
    levels && '#/sets/served',
  );
  if (open && process.stdout.isTTY) await openBrowser(address);
}

async function openBrowser(address: string): Promise<void> {
  const { default: open } = await import('open');
  await open(address).catch(() => printLine('No browser would open; go to the address yourself.'));
}
