import { readdirSync } from 'node:fs';

export const GOLDEN_FOLDER = 'test/replays/golden';

/** The path of every golden replay, from the repository's root. */
export function listGoldens() {
  return readdirSync(GOLDEN_FOLDER, { recursive: true })
    .filter((name) => name.endsWith('.carom'))
    .map((name) => `${GOLDEN_FOLDER}/${name.replaceAll('\\', '/')}`)
    .sort();
}
