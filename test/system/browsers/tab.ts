// One open page, whichever program drives it, and what the tests do with it.
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';

/** A menu that has just appeared may take no press for this long. */
const PRESS_GUARD_MS = 500;

export const VIEWPORT = { width: 900, height: 700 };

/** Clicks and keys go through the browser's own input, so a page counts them as the user's. */
export interface Tab {
  /** Every uncaught error and unhandled rejection so far. */
  errors: string[];
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate<Argument, Result>(
    script: (argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Result>;
  click(xpath: string): Promise<unknown>;
  chooseFile(xpath: string, path: string): Promise<unknown>;
  /** Keys are named as in `KeyboardEvent.code`. */
  keyDown(code: string): Promise<unknown>;
  keyUp(code: string): Promise<unknown>;
  moveMouse(x: number, y: number): Promise<unknown>;
  /** Waits for the replay that the page downloads. */
  takeDownload(): Promise<Buffer>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

export interface Engine {
  /** Each tab starts with nothing stored. */
  openTab(): Promise<Tab>;
  close(): Promise<unknown>;
}

/** Loads an address afresh, as when it is typed into a new tab. */
export async function open(tab: Tab, url: string) {
  await tab.goto('about:blank');
  await tab.goto(url);
}

export const textOf = (tab: Tab) => tab.evaluate(() => document.body.innerText);

export const phaseOf = (tab: Tab) =>
  tab.evaluate(() => document.querySelector('[data-phase]')?.getAttribute('data-phase') ?? '');

export const pictureOf = (tab: Tab) =>
  tab.evaluate(() => document.querySelector<HTMLCanvasElement>('[data-phase] canvas').toDataURL());

export const eventually = <Value>(read: () => Promise<Value> | Value) =>
  expect.poll(read, { timeout: 30_000, intervals: [50, 100] });

/** Until a replay is whole, each browser gives it another name, or no bytes. */
export async function takeDownloadFrom(folder: string) {
  const find = () =>
    readdirSync(folder)
      .map((name) => join(folder, name))
      .find((path) => path.endsWith('.carom') && statSync(path, { throwIfNoEntry: false })?.size);
  await eventually(find).toBeDefined();
  const path = find();
  const bytes = readFileSync(path);
  rmSync(path);
  return bytes;
}

export const expectText = (tab: Tab, text: string | RegExp) =>
  eventually(() => textOf(tab)).toMatch(text);

export const expectPhase = (tab: Tab, phase: string | RegExp) =>
  eventually(() => phaseOf(tab)).toMatch(phase);

const control = (label: string) =>
  `(//button|//a)[starts-with(normalize-space(), "${label}") or @aria-label="${label}"]`;

/** Clicks, once, the button or link whose label begins so, when it has stopped moving. */
export async function click(tab: Tab, label: string) {
  const isAtRest = (xpath: string) =>
    document.evaluate(xpath, document).iterateNext() !== null &&
    document
      .getAnimations()
      .every(
        ({ playState, effect }) => playState !== 'running' || effect.getTiming().iterations > 1,
      );
  await eventually(() => tab.evaluate(isAtRest, control(label))).toBe(true);
  await sleep(PRESS_GUARD_MS);
  await tab.click(control(label));
}

export const chooseFile = (tab: Tab, label: string, path: string) =>
  tab.chooseFile(`//label[contains(., "${label}")]//input[@type="file"]`, path);

/** The last key goes down while the others are held. */
export async function press(tab: Tab, ...codes: string[]) {
  for (const code of codes) await tab.keyDown(code);
  for (const code of codes.toReversed()) await tab.keyUp(code);
}

/** Waits until the page has drawn so many more frames. */
export const passFrames = (tab: Tab, count: number) =>
  tab.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

/** What the clipboard holds, found by pasting it into a page of its own. */
export async function paste(tab: Tab) {
  await tab.goto('about:blank');
  await tab.evaluate(() => document.body.append(document.createElement('textarea')));
  await tab.click('//textarea');
  await press(tab, process.platform === 'darwin' ? 'MetaLeft' : 'ControlLeft', 'KeyV');
  const read = () => tab.evaluate(() => document.querySelector('textarea').value);
  await eventually(read).not.toBe('');
  return read();
}
