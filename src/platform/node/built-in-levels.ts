import { readFile } from 'node:fs/promises';

export function readBuiltIn(name: string): Promise<string> {
  return readFile(new URL(`../../../levels/${name}`, import.meta.url), 'utf8');
}
