// Every JavaScript host has this, but the language's own types do not.
declare function structuredClone<Value>(value: Value): Value;

/** A state's `setup` never changes, so copies share it. */
export function copyState(state: unknown): unknown {
  if (!hasSetup(state)) return structuredClone(state);
  return { ...structuredClone({ ...state, setup: undefined }), setup: state.setup };
}

/** About how much memory a copy takes, erring on the high side. */
export function bytesOfCopy(state: unknown): number {
  return bytesOf(hasSetup(state) ? { ...state, setup: undefined } : state);
}

function hasSetup(state: unknown): state is { setup: unknown } {
  return typeof state === 'object' && state !== null && 'setup' in state;
}

function bytesOf(value: unknown): number {
  if (typeof value === 'string') return 32 + 2 * value.length;
  if (typeof value !== 'object' || value === null) return 24;
  if (ArrayBuffer.isView(value)) return 256 + value.byteLength;
  return Object.values(value).reduce((sum: number, part) => sum + bytesOf(part), 80);
}
