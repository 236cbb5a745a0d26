// Copies all that a page has stored to JSON, and back. Both functions run inside the page.

export async function dumpStore() {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const base64Of = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

  async function pack(value) {
    if (value === undefined) return { $undefined: true };
    if (value instanceof Uint8Array) return { $bytes: base64Of(value) };
    if (value instanceof Blob)
      return { $blob: await pack(new Uint8Array(await value.arrayBuffer())), type: value.type };
    if (Array.isArray(value)) return Promise.all(value.map(pack));
    if (typeof value !== 'object' || value === null) return value;
    if (value.constructor !== Object) throw new Error(`cannot dump a ${value.constructor.name}`);
    return Object.fromEntries(await pack(Object.entries(value)));
  }

  const database = await done(globalThis.indexedDB.open('carom'));
  const saves = database.transaction('saves').objectStore('saves');
  const [keys, values] = await Promise.all([done(saves.getAllKeys()), done(saves.getAll())]);
  database.close();
  const records = await pack(Object.fromEntries(keys.map((key, index) => [key, values[index]])));
  return { version: database.version, records, localStorage: { ...localStorage } };
}

export async function seedStore(dump) {
  function unpack(value) {
    if (Array.isArray(value)) return value.map(unpack);
    if (typeof value !== 'object' || value === null) return value;
    if ('$undefined' in value) return undefined;
    if ('$bytes' in value) return Uint8Array.from(atob(value.$bytes), (char) => char.charCodeAt(0));
    if ('$blob' in value) return new Blob([unpack(value.$blob)], { type: value.type });
    return Object.fromEntries(unpack(Object.entries(value)));
  }

  const opening = globalThis.indexedDB.open('carom', dump.version);
  opening.onupgradeneeded = () => {
    const saves = opening.result.createObjectStore('saves');
    for (const [key, record] of Object.entries(unpack(dump.records))) saves.put(record, key);
  };
  await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
  opening.result.close();
  Object.assign(localStorage, dump.localStorage);
}
