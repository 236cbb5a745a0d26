// The Pi's frame, and the way from an Arduino's knob to the paddle.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { wireUp } from '../test/hardware/bench-top.js';
import { compileSketch, createUno } from '../test/hardware/uno.js';
import { openArcade } from './pi-frames.js';
import { createTable } from './table.js';
import { median } from './timing.js';

const TURNS = 100;

/** Emulated milliseconds from a jump in the voltage until the paddle has gone 90% of the way. */
async function knobDelays(frameMs: number): Promise<number[]> {
  const uno = createUno(compileSketch());
  const top = wireUp(uno, frameMs);
  const launcher = await openArcade('bricks/pibreaker');
  top.seat(launcher);
  launcher.player.mode.play();
  top.run(300);
  const [paddle] = launcher.player.mode.match.session.state.paddles;
  return Array.from({ length: TURNS }, (_, turn) => {
    // Out from the middle by 5% to 35% of the knob's turn, and back.
    const volts = turn % 2 === 0 ? 2.75 + (turn % 7) / 4 : 2.5;
    const places = [paddle.x];
    uno.knobs[0] = () => volts;
    top.run(300 + (turn % 23), () => void places.push(paddle.x));
    return places.findIndex((x) => (x - places[0]) / (paddle.x - places[0]) >= 0.9);
  });
}

/** Each is a process of its own, without this one's loader, so that its memory is its own. */
function measureFrames(...words: (string | number)[]) {
  const script = fileURLToPath(new URL('pi-frames.js', import.meta.url));
  return JSON.parse(
    execFileSync(process.execPath, [script, ...words.map(String)], { encoding: 'utf8' }),
  );
}

/** Returns whether every target was met. */
export async function benchHardware(): Promise<boolean> {
  const table = createTable('The Pi and the Arduino');
  const { row } = table;
  const long = measureFrames('bricks/pibreaker', 240, 320, 16, 100_000);
  const [early, late] = [long.megabytes.slice(0, 10), long.megabytes.slice(10)].map(median);
  row('PiBreaker, 240×320', `${long.ms.toFixed(2)} ms, ${Math.round(long.bytes / 1000)} kB`, [
    'under 1 ms',
    long.ms < 1,
  ]);
  row('an unchanged screen', `${long.stillBytes} bytes`, ['nothing', long.stillBytes === 0]);
  const isFlat = long.peak < 200 && late < early + 10;
  row('memory: first half, second half, peak', `${early}, ${late}, ${long.peak} MB`, [
    'flat, and under 200 MB',
    isFlat,
  ]);
  for (const game of ['bricks/classic', 'tennis/pronguino', 'pencil/wars', 'matrix/dots'])
    row(`${game}, 240×320`, `${measureFrames(game, 240, 320, 16, 3000).ms.toFixed(2)} ms`);
  const hdmi = measureFrames('bricks/pibreaker', 1920, 1080, 32, 3000);
  row('PiBreaker, 1920×1080', `${hdmi.ms.toFixed(2)} ms, ${hdmi.peak} MB`);
  for (const [host, frameMs] of [
    ['carom pi', 8],
    ['a 60 Hz page', 1000 / 60],
  ] as const) {
    const delays = await knobDelays(frameMs);
    const worst = Math.max(...delays);
    row(`knob to paddle, ${host}`, `median ${median(delays)} ms, worst ${worst} ms`, [
      'under 25 ms',
      worst < 25,
    ]);
  }
  return table.metAll;
}
