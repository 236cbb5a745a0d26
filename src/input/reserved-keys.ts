/** Keys that never reach a game, each with what it does instead. */
export const RESERVED_KEYS: ReadonlyMap<string, string> = new Map([
  ['KeyP', 'pauses'],
  ['Escape', 'pauses'],
  ['KeyM', 'turns the sound off'],
  ['KeyI', 'opens the inspector'],
  ['KeyF', 'fills the screen'],
  ['NumpadEnter', 'counts as Enter'],
]);
