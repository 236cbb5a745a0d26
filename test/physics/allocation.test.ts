import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

test.each([300, 5000])('50 balls at %d units/s allocate nothing in a step', (speed) => {
  // Compiling on the main thread makes the moment of warming up the same on a busy machine.
  const command = ['--no-concurrent-recompilation', 'test/physics/allocation-probe.js', `${speed}`];
  const { bytes, contacts } = JSON.parse(execFileSync(process.execPath, command).toString());
  expect(contacts).toBeGreaterThan(5000);
  // The least that can be allocated is one 12-byte number.
  expect(bytes).toBeLessThan(1);
});
