// The level files of `carom play --levels`, which the page fetches and keeps.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { basename } from 'node:path';
import { salvageLevelFile } from '../../catalogue/level-sets.js';
import type { LevelFile } from '../../contract/loading.js';
import { describeError } from '../../platform/node/errors.js';
import { listFiles, openLevelFile } from '../../platform/node/files.js';
import { printWarning } from '../../platform/node/terminal.js';

export type Route = (request: IncomingMessage, response: ServerResponse) => boolean;

/** Only what reads as levels is handed out, whatever else a folder holds, and no path is told. */
export async function serveLevels(names: readonly string[]): Promise<Route> {
  const files: LevelFile[] = [];
  const problems: string[] = [];
  for (const name of await listFiles(names, (cause) => problems.push(cause))) {
    try {
      const file = await openLevelFile(name);
      const { damage } = salvageLevelFile(file);
      if (damage) problems.push(damage);
      files.push({ ...file, name: basename(name) });
    } catch (error) {
      problems.push(describeError(error));
    }
  }
  if (files.length === 0) throw new AggregateError(problems);
  problems.forEach(printWarning);

  const list = JSON.stringify(files.map(({ name }) => name));
  return ({ url = '', method }, response) => {
    const [, wanted] = /^\/served\/(names|\d+)$/.exec(url) ?? [];
    const body = wanted === 'names' ? list : files[Number(wanted)]?.bytes;
    if (!body || (method !== 'GET' && method !== 'HEAD')) return false;
    const headers = { 'Content-Type': 'application/octet-stream', 'Cache-Control': 'no-store' };
    response.writeHead(200, headers).end(body);
    return true;
  };
}
