import { expect, test } from 'vitest';
import { ONLINE, openRoom, resultOf } from './link.js';

const MATCHES = Number(process.env.MATCHES);

test.each(Array.from({ length: MATCHES }, (_, seed) => [ONLINE[seed % ONLINE.length], seed]))(
  'over a rough link, a match of %s ends alike on both sides (seed %i)',
  async (name, seed) => {
    const choices = name === 'bricks/co-op' ? { level: 1 + (((seed / 4) | 0) % 60) } : {};
    const room = await openRoom(name, { seed, choices });
    const pages = room.start(room.join('a'), room.join('b', { frameMs: [7, 17, 33][seed % 3] }));
    room.finish(...pages);
    room.run(3);
    expect(resultOf(pages[0]).outcome).not.toBe('unfinished');
    expect(resultOf(pages[1])).toEqual(resultOf(pages[0]));
    for (const { client, refusal } of pages)
      expect([client.netplay.differsAt, client.room.match, refusal]).toEqual([
        undefined,
        undefined,
        undefined,
      ]);
  },
);
