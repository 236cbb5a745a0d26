// WebKitGTK's MiniBrowser on a screen of its own, driven through WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { By, Key, until, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { startRelay } from './error-relay.js';
import { startScreen } from './screen.js';
import { takeDownloadFrom, VIEWPORT, type Engine, type Tab } from './tab.js';

const PATIENCE_MS = 30_000;
const TOOLBAR_HEIGHT = 38;

const KEYS = {
  ArrowLeft: Key.ARROW_LEFT,
  ArrowRight: Key.ARROW_RIGHT,
  ArrowUp: Key.ARROW_UP,
  ArrowDown: Key.ARROW_DOWN,
  PageUp: Key.PAGE_UP,
  PageDown: Key.PAGE_DOWN,
  Enter: Key.RETURN,
  Space: Key.SPACE,
  Escape: Key.ESCAPE,
  ControlLeft: Key.CONTROL,
};
const keyOf = (code: string) => KEYS[code] ?? code.replace('Key', '').toLowerCase();

export async function launchWebKit(): Promise<Engine> {
  const home = mkdtempSync(join(tmpdir(), 'carom-webkit-'));
  const size = { ...VIEWPORT, height: VIEWPORT.height + TOOLBAR_HEIGHT };
  const screen = await startScreen(home, size.width, size.height);
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    DISPLAY: screen.display,
    // There is no desktop here, and no GPU.
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  const port = await findFreePort();
  const server = spawn('WebKitWebDriver', [`--port=${port}`], { env, cwd: home, stdio: 'ignore' });
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, PATIENCE_MS);

  async function openTab(): Promise<Tab> {
    const errors: string[] = [];
    const relays = new Map();
    async function relayed(address: string) {
      const url = new URL(address);
      const isRelay = [...relays.values()].some((each) => `${each.address().port}` === url.port);
      if (!url.port || isRelay) return address;
      if (!relays.has(url.port))
        relays.set(url.port, await startRelay(url.port, (error) => void errors.push(error)));
      url.port = relays.get(url.port).address().port;
      return url.href;
    }
    const driver = WebDriver.createSession(new Executor(new HttpClient(url)), {
      unhandledPromptBehavior: 'accept',
      'webkitgtk:browserOptions': {
        args: ['--automation'],
      },
    });
    await driver.manage().window().setRect(size);
    const find = (xpath: string) => driver.wait(until.elementLocated(By.xpath(xpath)), PATIENCE_MS);
    return {
      errors,
      goto: async (address) => driver.get(await relayed(address)),
      reload: () => driver.navigate().refresh(),
      evaluate: (script, argument) => driver.executeScript(script, argument),
      click: (xpath) => find(xpath).click(),
      chooseFile: (xpath, path) => find(xpath).sendKeys(path),
      keyDown: (code) => driver.actions().keyDown(keyOf(code)).perform(),
      keyUp: (code) => driver.actions().keyUp(keyOf(code)).perform(),
      moveMouse: (x, y) => driver.actions().move({ x, y, duration: 0 }).perform(),
      takeDownload: () => takeDownloadFrom(home),
      // WebDriver's own waits for the next repaint, which on a still page never comes.
      screenshot: screen.screenshot,
      async close() {
        await driver.quit();
        for (const relay of relays.values()) relay.close();
      },
    };
  }

  async function close() {
    for (const child of [server, screen.child]) if (child.kill()) await once(child, 'exit');
    rmSync(home, { recursive: true, maxRetries: 5 });
  }

  return { openTab, close };
}
