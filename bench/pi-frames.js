// Plays frames as `carom pi` does, at 30 a second of game time, into a file.
//   node pi-frames.js GAME/RULES WIDTH HEIGHT BITS FRAMES
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { loadMenuEntries } from '../dist/catalogue/menu-entries.js';
import { openFramebuffer } from '../dist/hosts/pi/devices/framebuffer.js';
import { createDisplay } from '../dist/hosts/pi/display.js';
import { readBuiltIn } from '../dist/platform/node/built-in-levels.js';
import { loadCanvas } from '../dist/platform/node/canvas.js';
import { createLauncher } from '../dist/player/launcher.js';

const ignore = async () => undefined;

export async function openArcade(game) {
  const store = { get: ignore, update: ignore };
  const request = { game, options: {}, readBuiltIn, store, playSound: ignore, notify: ignore };
  const { all, first } = await loadMenuEntries(request);
  return createLauncher({ entries: all, first, moreItems: () => [], onChange: ignore });
}

async function measure(game, width, height, bitsPerPixel, frames) {
  const folder = mkdtempSync(join(tmpdir(), 'carom-bench-'));
  const screen = { device: join(folder, 'fb'), width, height, bitsPerPixel };
  writeFileSync(screen.device, '');
  const framebuffer = openFramebuffer({ ...screen, stride: (width * bitsPerPixel) / 8 });
  const display = createDisplay(framebuffer, await loadCanvas(), 0);
  const launcher = await openArcade(game);
  const { player } = launcher;
  const show = () => display({ launcher, hasButtons: true, notice: undefined });
  const megabytes = [];
  let [bytes, bot] = [0, undefined];

  const start = process.cpuUsage();
  for (let frame = 1; frame <= frames; frame++) {
    if (player.screen.kind !== 'playing') {
      player.mode.play();
      // The game's bot takes the player's seat, and is recorded as a player is.
      const { controls, channels, playable, session } = player.mode.match;
      bot = playable.game.bot(channels[0].seat, frame);
      controls.read = () => bot.play(session.state);
    }
    launcher.frame((frame * 1000) / 30);
    bytes += show();
    await setImmediate();
    if (frame % (frames / 20) === 0)
      megabytes.push(Math.round(process.memoryUsage.rss() / 2 ** 20));
  }
  const { user, system } = process.cpuUsage(start);
  player.send({ kind: 'pause' });
  show();
  const stillBytes = show();
  rmSync(folder, { recursive: true });
  const peak = Math.round(process.resourceUsage().maxRSS / 1024);
  return {
    peak,
    ms: (user + system) / 1000 / frames,
    bytes: bytes / frames,
    stillBytes,
    megabytes,
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [game, ...numbers] = process.argv.slice(2);
  console.log(JSON.stringify(await measure(game, ...numbers.map(Number))));
}
