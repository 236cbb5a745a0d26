// Keys go by position. This names each as the player's own keyboard does.

const NAMES: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
};
const learnt = new Map<string, string>();

export function labelOfKey(code: string): string {
  return NAMES[code] ?? learnt.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit)/, '');
}

/** Some browsers tell the layout. The others give it away a key at a time. */
export function learnKeyLabels(onChange: () => void, signal: AbortSignal): void {
  function learn(label: string, code: string): void {
    const before = labelOfKey(code);
    if (/^\S$/u.test(label) && !code.startsWith('Numpad')) learnt.set(code, label);
    if (labelOfKey(code) !== before) onChange();
  }
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  keyboard?.getLayoutMap().then(
    (layout) => layout.forEach(learn),
    () => undefined,
  );
  addEventListener(
    'keydown',
    ({ key, code, shiftKey, altKey }) => shiftKey || altKey || learn(key, code),
    { signal },
  );
}
