// How a replay file is known, without the code that unpacks one.

export const EXTENSION = '.carom';
export const MAGIC = Uint8Array.from('CAROMREP', (letter) => letter.charCodeAt(0));

export function isReplayFile(start: Uint8Array): boolean {
  return MAGIC.every((byte, index) => start[index] === byte);
}
