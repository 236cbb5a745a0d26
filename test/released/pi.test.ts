import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lacks } from '../../scripts/needs.js';
import { createPi, PITFT } from '../hardware/pi.js';

/** Where the release drew the ball when that game was paused. */
const BALL = { x: 197, y: 310 };
/** A picture is drawn between two ticks, in each of which the ball goes about this far. */
const TICK_UNITS = 3;
/** The lives are drawn as balls in the bar above this line. */
const BAR_HEIGHT = 36;

test.skipIf(lacks('pi'))('the Pi opens the data folder of 0.1.0 whole', async () => {
  const pi = createPi();
  pi.addScreen(PITFT);
  cpSync('test/released/fixtures/0.1.0/pi', pi.at('data/carom'), { recursive: true });
  const files = [pi.addKeyboard().file];

  // The second start reads whatever the first one wrote back.
  for (let start = 1; start <= 2; start++) {
    const node = ['--import', './test/released/pi-tour.js'];
    const { status, stdout, stderr } = await pi.finish(['pi'], { node, files });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    const sights = JSON.parse(stdout);
    const wordsOf = (name: string) => sights[name].words.join(' | ');
    expect(sights.sound.chosen).toEqual(['Sound', 'Off']);
    expect(wordsOf('Breakout')).toMatch(/High score 300\b/);
    expect(wordsOf('LED Dots')).toMatch(/High score 1\b.*Speed \| Original/);
    expect(wordsOf('Campaign')).toMatch(/\b1 of 180 stars.*High score 5,?300\b/);
    expect(wordsOf('continued')).toMatch(/^5,?300 \| ×3 \| 0:05 .*Resume/);
    const { balls } = sights.continued;
    expect(balls.filter(({ y }) => y < BAR_HEIGHT)).toHaveLength(3);
    const gaps = balls
      .filter(({ y }) => y > BAR_HEIGHT)
      .map(({ x, y }) => Math.hypot(x - BALL.x, y - BALL.y));
    expect(gaps.map((gap) => gap < TICK_UNITS)).toEqual([true]);
  }
});
