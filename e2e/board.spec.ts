// Web Serial is a stand-in made of real streams. Behind it, the sketch's binary runs in avr8js.
import {
  compileSketch,
  createUno,
  goesDarkAtOnce,
  pressButton,
  runInRealTime,
} from '../test/hardware/uno.js';
import {
  button,
  expect,
  expectPhase,
  findColour,
  findPaddle,
  PIBREAKER,
  stored,
  test,
} from './arcade.js';

function installSerial() {
  const serial = new EventTarget();
  let source;
  let isPlugged = true;
  const port = {
    readable: null,
    writable: null,
    getInfo: () => ({ usbVendorId: 0x2341, usbProductId: 0x43 }),
    async open({ baudRate }) {
      if (port.writable || sessionStorage.isBusy) throw new DOMException('', 'NetworkError');
      window.baudRate = baudRate;
      port.readable = new ReadableStream({ start: (controller) => void (source = controller) });
      port.writable = new WritableStream({ write: (bytes) => window.toBoard([...bytes]) });
    },
    async close() {
      if (port.readable?.locked || port.writable?.locked) throw new TypeError('locked');
      source = port.readable = port.writable = null;
    },
  };
  Object.assign(serial, {
    getPorts: async () => (sessionStorage.isGranted && isPlugged ? [port] : []),
    requestPort: async () => {
      if (!navigator.userActivation.isActive) throw new DOMException('', 'SecurityError');
      sessionStorage.isGranted = true;
      return port;
    },
  });
  Object.defineProperty(navigator, 'serial', { value: serial });
  Object.assign(window, {
    fromBoard: (bytes) => source?.enqueue(Uint8Array.from(bytes)),
    unplug() {
      source.error(new DOMException('', 'NetworkError'));
      [source, port.readable, isPlugged] = [null, null, false];
    },
    plug() {
      isPlugged = true;
      serial.dispatchEvent(new Event('connect'));
    },
  });
}

const flash = compileSketch();
const withUno = test.extend({
  uno: async ({ page }, use) => {
    const uno = createUno(flash);
    await page.exposeFunction('toBoard', uno.write);
    await page.addInitScript(installSerial);
    const stop = runInRealTime(uno, (bytes) =>
      page.evaluate((bytes) => window.fromBoard(bytes), [...bytes]).catch(() => {}),
    );
    await use(uno);
    stop();
  },
});

async function connect(page, address) {
  await page.goto(address);
  await button(page, 'Connect a board').click();
  await button(page, 'Connect…').click();
  await expect(page.getByText('The board is connected.')).toBeVisible();
  await button(page, 'Done').click();
}

withUno(
  'a board starts a game, steers it, pauses it when unplugged, and is remembered',
  async ({ page, uno }) => {
    const paddleX = async () => Math.round((await findPaddle(page))?.x);
    await connect(page, PIBREAKER);
    await pressButton(uno);
    await expectPhase(page, 'serving');
    uno.knobs[0] = () => 0;
    await expect.poll(paddleX).toBe(20);
    await pressButton(uno);
    await page.evaluate(() => window.unplug());
    await expect(page.getByText('The board is unplugged.')).toBeVisible();
    await page.evaluate(() => window.plug());
    await expect(page.getByText('The board is back.')).toBeVisible();
    await expectPhase(page, 'playing');

    expect(await stored(page, 'board')).toEqual({
      version: 1,
      value: { sketch: 'carom', isSwapped: false, ids: '9025:67' },
    });
    await page.reload();
    await expect(button(page, 'The board is connected')).toBeVisible();
  },
);

withUno('the LEDs mirror the page, and go dark when the game is left', async ({ page, uno }) => {
  await connect(page, '#/play/matrix/dots');
  uno.knobs[0] = () => 0;
  await page.keyboard.press('Enter');
  await expect.poll(() => uno.rows).toEqual([255, 0, 0, 0, 0, 0, 0, 0b111]);
  const lit = await findColour(page, {
    field: 380,
    region: [30, 350, 320, 40],
    colour: [53, 232, 90],
  });
  expect(lit.x).toBeCloseTo(90, -1);
  await button(page, 'Leave this game').click();
  expect(await goesDarkAtOnce(uno)).toBe(true);
});

test("Pronguino's sketch is an option, and a port in use says so", async ({ page }) => {
  await page.addInitScript(installSerial);
  await page.goto(PIBREAKER);
  await page.evaluate(() => (sessionStorage.isBusy = true));
  await button(page, 'Connect a board').click();
  await button(page, 'Sketch: Carom').click();
  await button(page, 'Connect…').click();
  await expect(page.getByText('The port would not open.')).toBeVisible();
  await page.evaluate(() => delete sessionStorage.isBusy);
  await button(page, 'Choose a port…').click();
  await button(page, 'Done').click();
  await page.keyboard.press('Enter');
  await page.evaluate(() => window.fromBoard([0xa0]));
  await expect.poll(async () => Math.round((await findPaddle(page))?.x)).toBe(160);
  expect(await page.evaluate(() => window.baudRate)).toBe(9600);
});

test('a browser without Web Serial offers no board, and plays', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serial);
  await page.goto(PIBREAKER);
  await button(page, 'Start').click();
  await expectPhase(page, 'serving');
  await expect(button(page, 'Connect a board')).toHaveCount(0);
});
