/** A copy of one of these is as good as the original. So is a typed array's. */
const COPYABLE: readonly unknown[] = [Object, Array, Map, Set, Date, RegExp, ArrayBuffer].map(
  ({ prototype }) => prototype as unknown,
);

/** Names the first part of a state that a copy would spoil: "state.ball is an instance of Ball". */
export function findUncopyable(state: unknown): string | undefined {
  const seen = new Set<unknown>();
  const waiting: [path: string, value: unknown][] = [['state', state]];
  for (const [path, value] of waiting) {
    if (typeof value === 'function') return `${path} is a function`;
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) continue;
    // Copies share the set-up.
    if (seen.has(value) || path === 'state.setup') continue;
    const prototype: unknown = Object.getPrototypeOf(value);
    if (prototype !== null && !COPYABLE.includes(prototype))
      return `${path} is an instance of ${value.constructor.name || 'a class'}`;
    seen.add(value);
    const parts = value instanceof Map || value instanceof Set ? [...value.values()] : value;
    for (const [key, part] of Object.entries(parts)) waiting.push([`${path}.${key}`, part]);
  }
  return undefined;
}
