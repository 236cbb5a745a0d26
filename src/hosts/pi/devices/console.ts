// Keeps the text console from drawing over the game, and gives it back afterwards.
import { closeSync, constants, openSync, writeSync } from 'node:fs';
import { mayUse, readAttribute, systemPath } from './system.js';

const HIDE_CURSOR = '\x1b[?25l';
const SHOW_CURSOR = '\x1b[?25h';
const CTRL_C = 3;

/** The virtual terminal that is on the screen, if there is one. */
export function findConsole(): { device: string; isWritable: boolean } | undefined {
  const name = readAttribute('/sys/class/tty/tty0/active');
  const device = `/dev/${name}`;
  return name ? { device, isWritable: mayUse(device, constants.W_OK) } : undefined;
}

/** Returns a function that gives it back, and may be called twice. */
export function takeConsole(interrupt: () => void): () => void {
  const { stdin } = process;
  const shown = findConsole();
  const flags = constants.O_WRONLY | constants.O_NOCTTY | constants.O_APPEND;
  let file = shown?.isWritable ? openSync(systemPath(shown.device), flags) : undefined;
  if (file !== undefined) writeSync(file, HIDE_CURSOR);
  // Raw, it echoes nothing and leaves nothing typed for the shell; but Ctrl-C is then only a byte.
  if (stdin.isTTY) {
    stdin.setRawMode(true);
    stdin.on('data', (typed: Buffer) => typed.includes(CTRL_C) && interrupt());
    stdin.on('error', interrupt);
  }
  return () => {
    if (stdin.isRaw) stdin.setRawMode(false).pause();
    if (file === undefined) return;
    writeSync(file, SHOW_CURSOR);
    closeSync(file);
    file = undefined;
  };
}
