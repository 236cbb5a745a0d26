// Finds out, before a long job, whether its result can be written.
import type { Stats } from 'node:fs';
import { access, constants, realpath, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { codeOf } from './errors.js';

const WRITE_BITS = 0o222;

/** For a file that is to be made or replaced. Its folder must be there already. */
export async function checkOutputFile(name: string): Promise<void> {
  const found = await find(name);
  if (found ? !found.isFile() : /(^|[\\/])$/.test(name))
    throw new Error('it is not the name of a file');
  if (found && !(await isWritable(name, found)))
    throw new Error('it is read-only, so it is left as it is');
  const folder = dirname(found ? await realpath(name) : name);
  if (!(await find(folder))) throw new Error(`there is no folder ${folder}`);
  await checkOutputFolder(folder);
}

/** For a folder that is to be written in, and made if need be. */
export async function checkOutputFolder(name: string): Promise<void> {
  const found = await find(name);
  const parent = dirname(resolve(name));
  if (!found && parent !== resolve(name)) return checkOutputFolder(parent);
  if (!found?.isDirectory()) throw new Error('it is not a folder');
  if (!(await isWritable(name, found))) throw new Error(`the folder ${name} is read-only`);
}

async function find(name: string): Promise<Stats | undefined> {
  try {
    return await stat(name);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** The mode is looked at too, since `access` lets root write to what was protected on purpose. */
async function isWritable(name: string, { mode }: Stats): Promise<boolean> {
  const isAllowed = await access(name, constants.W_OK).then(
    () => true,
    () => false,
  );
  return isAllowed && (mode & WRITE_BITS) !== 0;
}
