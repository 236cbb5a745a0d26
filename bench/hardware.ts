// The Pi's frame, and the way from an Arduino's knob to the paddle.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { wireUp } from '../test/hardware/bench-top.js';
import { compileSketch, createUno } from '../test/hardware/uno.js';
import { openArcade } from './pi-frames.js';
import { median } from './timing.js';

const TURNS = 200;

/** Emulated milliseconds from a jump in the voltage until the paddle has gone 90% of the way. */
async function knobDelays(frameMs: number): Promise<number[]> {
  const uno = createUno(compileSketch());
  const top = wireUp(uno, frameMs);
  const cabinet = await openArcade('bricks/pibreaker');
  top.seat(cabinet);
  cabinet.player.play();
  top.run(300);
  const [paddle] = cabinet.player.match.run.session.state.paddles;
  return Array.from({ length: TURNS }, (_, turn) => {
    const volts = 2.5 + (turn % 2 === 0 ? 1 : -1) * (0.2 + (turn % 7) / 4);
    const [from, to] = [paddle.x, (240 * volts) / 5];
    uno.knobs[0] = () => volts;
    const delay = top.run(500, () => (paddle.x - from) / (to - from) >= 0.9);
    top.run(20 + (turn % 23));
    return delay;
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
  console.log('The Pi and the Arduino\n\n| what | measured | target |\n| --- | --- | --- |');
  let metAll = true;
  function row(what: string, measured: string, isMet?: boolean): void {
    metAll &&= isMet ?? true;
    console.log(
      `| ${what} | ${measured} | ${isMet === undefined ? 'none' : isMet ? 'met' : 'MISSED'} |`,
    );
  }
  const long = measureFrames('bricks/pibreaker', 240, 320, 16, 100_000);
  const [early, late] = [long.megabytes.slice(2, 6), long.megabytes.slice(-4)].map((span) =>
    Math.max(...span),
  );
  row(
    'PiBreaker, 240×320',
    `${long.ms.toFixed(2)} ms, ${Math.round(long.bytes / 1000)} kB`,
    long.ms < 1,
  );
  row('an unchanged screen', `${long.stillBytes} bytes`, long.stillBytes === 0);
  row(
    'memory, early and late',
    `${early} and ${late} MB`,
    Math.max(...long.megabytes) < 200 && late < early + 10,
  );
  for (const game of ['bricks/classic', 'tennis/pronguino', 'pencil/wars', 'matrix/dots'])
    row(`${game}, 240×320`, `${measureFrames(game, 240, 320, 16, 3000).ms.toFixed(2)} ms`);
  const hdmi = measureFrames('bricks/pibreaker', 1920, 1080, 32, 3000);
  row('PiBreaker, 1920×1080', `${hdmi.ms.toFixed(2)} ms, ${Math.max(...hdmi.megabytes)} MB`);
  for (const [host, frameMs] of [
    ['carom pi', 8],
    ['a 60 Hz page', 1000 / 60],
  ] as const) {
    const delays = await knobDelays(frameMs);
    const worst = Math.max(...delays);
    row(`knob to paddle, ${host}`, `median ${median(delays)} ms, worst ${worst} ms`, worst < 25);
  }
  return metAll;
}
