// Linux's key codes, under the names that a browser gives the same keys.

/** The PiTFT's buttons, with the codes that their overlay lines give them: BTN_0 to BTN_3. */
export const GPIO_BUTTONS = [
  { pin: 17, code: 256, button: 'next' },
  { pin: 22, code: 257, button: 'select' },
  { pin: 23, code: 258, button: 'back' },
  { pin: 27, code: 259, button: 'previous' },
] as const;

export const KEY_A = 30;

const letters = (row: string): string => [...row].map((letter) => `Key${letter}`).join(' ');
const digits = [...'1234567890'].map((digit) => `Digit${digit}`).join(' ');

/** Runs of keys whose codes follow one another, by the first one's code. */
const RUNS = {
  1: `Escape ${digits} Minus Equal Backspace Tab`,
  16: `${letters('QWERTYUIOP')} BracketLeft BracketRight Enter ControlLeft`,
  30: `${letters('ASDFGHJKL')} Semicolon Quote Backquote ShiftLeft Backslash`,
  44: `${letters('ZXCVBNM')} Comma Period Slash ShiftRight`,
  57: 'Space',
  96: 'NumpadEnter ControlRight',
  102: 'Home ArrowUp PageUp ArrowLeft ArrowRight End ArrowDown PageDown',
};

export const KEY_NAMES: ReadonlyMap<number, string> = new Map(
  Object.entries(RUNS).flatMap(([first, names]) =>
    names.split(' ').map((name, index): [number, string] => [Number(first) + index, name]),
  ),
);
