// Gamepads for the browser tests.

/** No browser under test has a pad, so these stand where the browser's would. */
export function installPads() {
  const pads = (window.pads = []);
  window.rumbles = [];
  navigator.getGamepads = () => pads;
  window.plugPad = (index) => {
    const playEffect = async (_, effect) => window.rumbles.push(effect);
    pads[index] = {
      index,
      mapping: 'standard',
      axes: [0.08, -0.08],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
      vibrationActuator: { playEffect },
    };
    dispatchEvent(new Event('gamepadconnected'));
  };
}

export async function padPress(page, pad: number, ...buttons: number[]) {
  for (const each of buttons) {
    for (const pressed of [true, false]) {
      await page.evaluate(
        ([pad, each, pressed]) => (window.pads[pad].buttons[each].pressed = pressed),
        [pad, each, pressed],
      );
      await page.clock.runFor(48);
    }
  }
}

export async function plug(page, ...indices: number[]) {
  await page.evaluate((all) => all.forEach(window.plugPad), indices);
  await page.clock.runFor(48);
}
