// Plugs emulated boards into pseudo-terminals, which the real serial library finds and opens.
import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { runInRealTime, type Uno } from './uno.js';

export const UNO_IDS = ['2341', '0043'];
export const CLONE_IDS = ['1a86', '7523'];

/** The library asks `udevadm` for the ports, so `bin` gets one that knows only ours. */
export function createUsb(folder: string) {
  const bin = join(folder, 'bin');
  const records = join(folder, 'udev');
  for (const each of [bin, records]) mkdirSync(each, { recursive: true });
  writeFileSync(join(records, 'none'), '');
  writeFileSync(join(bin, 'udevadm'), `#!/bin/sh\nexec /bin/cat ${records}/*\n`, { mode: 0o755 });

  async function plug(name: string, uno?: Uno, [vendor, product] = UNO_IDS) {
    const port = join(folder, name);
    const socat = spawn('socat', [`PTY,link=${port},raw,echo=0`, 'STDIO']);
    const heard: number[] = [];
    socat.stdin.on('error', () => {});
    socat.stdout.on('data', (bytes) => (uno ? uno.write(bytes) : heard.push(...bytes)));
    const stop = uno && runInRealTime(uno, (bytes) => socat.stdin.write(bytes));
    await expect.poll(() => existsSync(port)).toBe(true);
    const record = `P: /devices/${name}\nN: ${name}\nE: DEVNAME=${port}\n`;
    writeFileSync(
      join(records, name),
      `${record}E: ID_VENDOR_ID=${vendor}\nE: ID_MODEL_ID=${product}\n\n`,
    );
    function unplug() {
      stop?.();
      socat.kill();
      if (existsSync(records) && readdirSync(records).includes(name)) rmSync(join(records, name));
    }
    onTestFinished(unplug);
    return {
      port,
      heard,
      unplug,
      send: (bytes: number[]) => socat.stdin.write(Buffer.from(bytes)),
    };
  }
  return { bin, plug };
}
