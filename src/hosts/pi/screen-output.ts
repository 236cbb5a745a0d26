// The whole arcade, on a panel or a monitor. A Sense HAT beside it mirrors the LED games.
import { lerp } from '../../contract/vectors.js';
import { action, type MenuItem } from '../../menus/menu.js';
import { FRAME_MS } from '../../platform/node/arcade.js';
import { loadCanvas } from '../../platform/node/canvas.js';
import { createLauncher } from '../../player/launcher.js';
import { takeConsole } from './devices/console.js';
import { openFramebuffer } from './devices/framebuffer.js';
import { NO_INPUT, type InputDevice } from './devices/input-devices.js';
import { mayUse } from './devices/system.js';
import { createDisplay } from './display.js';
import { openHat } from './led-output.js';
import type { Output, OutputContext } from './output.js';

/** An SPI bus carries about 30 pictures a second, which is enough for any menu too. */
const PANEL_GAP_MS = 3.5 * FRAME_MS;
const MEND_MS = 100;
const NOTICE_MS = 8000;

export async function openScreenOutput(
  context: OutputContext,
  inputs: () => readonly InputDevice[],
): Promise<Output> {
  const { arcade, entries, screen, arduino } = context;
  const createCanvas = await loadCanvas();
  arcade.atEnd(takeConsole(arcade.quit));
  const framebuffer = openFramebuffer(screen);
  arcade.atEnd(framebuffer.close);
  const display = createDisplay(framebuffer, createCanvas, context.quarters);
  const hat = context.screens.find(({ kind, device }) => kind === 'Sense HAT' && mayUse(device));
  const light = hat && openHat(context, hat);
  const noticeAt = takeTurns(context.notices);
  const gapMs = screen.kind === 'SPI panel' ? PANEL_GAP_MS : 1.5 * FRAME_MS;
  let [costMs, mendedMs] = [0, 0];
  let painted = { ms: -Infinity, surround: '' };
  let isStale = true;

  const soundItem = (): MenuItem => ({
    kind: 'choice',
    label: 'Sound',
    value: entries.isMuted ? 'Off' : 'On',
    change: () => entries.saveMuted(!entries.isMuted),
  });
  const launcher = createLauncher({
    entries: entries.all,
    first: entries.first,
    moreItems: () => [soundItem(), action('Quit', arcade.quit)],
    onChange: () => (isStale = true),
  });

  function paint(nowMs: number): void {
    const { player } = launcher;
    light?.(player.presenter.lights());
    if (nowMs - mendedMs >= MEND_MS) {
      mendedMs = nowMs;
      framebuffer.mend();
    }
    // On a slow machine, drawing leaves half of the time to the game and its controls.
    if (
      nowMs - painted.ms <
      Math.max(player.screen.kind === 'playing' ? gapMs : PANEL_GAP_MS, 2 * costMs)
    )
      return;
    const hasInput = inputs().length > 0 || arduino.state === 'ready';
    // A notice waits for a menu, so that it never covers a rally.
    const notice =
      player.screen.kind === 'playing'
        ? undefined
        : (noticeAt(nowMs) ?? (hasInput ? undefined : NO_INPUT));
    const hasButtons = inputs().some(({ pins }) => pins.length > 0);
    const surround = `${hasButtons} ${notice} ${entries.isMuted}`;
    if (!isStale && !player.isRunning && surround === painted.surround) return;
    isStale = false;
    painted = { ms: nowMs, surround };
    display({ launcher, hasButtons, notice });
    costMs = lerp(costMs, performance.now() - nowMs, 0.1);
  }

  return { launcher, paint };
}

/** Gives each notice its time, one after another. */
function takeTurns(notices: ReadonlySet<string>): (nowMs: number) => string | undefined {
  let shown = 0;
  let endMs: number | undefined;
  return (nowMs) => {
    if (endMs !== undefined && nowMs > endMs) [shown, endMs] = [shown + 1, undefined];
    if (shown === notices.size) return undefined;
    endMs ??= nowMs + NOTICE_MS;
    return [...notices][shown];
  };
}
