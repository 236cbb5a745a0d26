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
  function learn(keys: Iterable<readonly [code: string, label: string]>): void {
    let hasChanged = false;
    for (const [code, label] of keys) {
      const before = labelOfKey(code);
      if (/^\S$/u.test(label) && !code.startsWith('Numpad')) learnt.set(code, label);
      hasChanged ||= labelOfKey(code) !== before;
    }
    if (hasChanged) onChange();
  }
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  keyboard?.getLayoutMap().then(learn, () => undefined);
  addEventListener(
    'keydown',
    ({ key, code, shiftKey, altKey }) => shiftKey || altKey || learn([[code, key]]),
    { signal },
  );
}
