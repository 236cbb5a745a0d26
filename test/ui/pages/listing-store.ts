/** What the browser's store does, in memory. */
export function listingStore(records = {}) {
  const data = new Map(Object.entries(records));
  const store = {
    data,
    isFull: false,
    get: async (key) => data.get(key),
    async update(key, change) {
      if (store.isFull) throw new Error('the quota has been exceeded');
      data.set(key, change(data.get(key)));
    },
    keys: async (prefix) => [...data.keys()].filter((key) => key.startsWith(prefix)),
    remove: async (key) => void data.delete(key),
  };
  return store;
}
