// Where Linux describes its devices.
import { accessSync, constants, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** `CAROM_ROOT` names a folder that stands for `/`, so that files can stand in for devices. */
export function systemPath(path: string): string {
  return join(process.env.CAROM_ROOT ?? '/', path);
}

/** Empty if the device has gone, or never had that attribute. */
export function readAttribute(path: string): string {
  try {
    return readFileSync(systemPath(path), 'utf8').trim();
  } catch {
    return '';
  }
}

export function listFolder(path: string, pattern: RegExp): string[] {
  const names = existsSync(systemPath(path)) ? readdirSync(systemPath(path)) : [];
  return names.filter((name) => pattern.test(name)).sort();
}

export function mayUse(path: string, mode: number = constants.R_OK | constants.W_OK): boolean {
  try {
    accessSync(systemPath(path), mode);
    return true;
  } catch {
    return false;
  }
}
