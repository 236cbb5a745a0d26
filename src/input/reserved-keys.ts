const MODIFIERS = ['Control', 'Alt', 'Meta'].flatMap((key) => [`${key}Left`, `${key}Right`]);

/** The keys that never reach a game on a page, each with what it does instead. */
export const RESERVED_KEYS: ReadonlyMap<string, string> = new Map([
  ['Escape', 'pauses'],
  ['KeyP', 'pauses'],
  ['KeyM', 'turns the sound off'],
  ['KeyI', 'opens the inspector'],
  ['KeyF', 'fills the screen'],
  ['NumpadEnter', 'counts as Enter'],
  ...MODIFIERS.map((code) => [code, 'is for the browser’s shortcuts'] as const),
]);
