import type { RuleSetEntry } from '../../../catalogue/catalogue.js';
import { openBrowserStore } from '../../../platform/browser/browser-store.js';
import { openSavedGames } from '../../../saves/saved-games.js';

/** Today's level does not wait long for an earlier day's. */
const STORAGE_PATIENCE_MS = 1000;

/** The date of today's level, which changes at midnight UTC for everyone. Other rules have none. */
export function levelDateOf({ isDaily }: RuleSetEntry): string | undefined {
  return isDaily ? new Date().toISOString().slice(0, 10) : undefined;
}

/** The latest day before `date` whose level was left unfinished. `name` is `GAME/RULES`. */
export function findUnfinishedDay(name: string, date: string): Promise<string | undefined> {
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS));
  return Promise.race([searchStore(name, date), patience]);
}

async function searchStore(name: string, date: string): Promise<string | undefined> {
  const store = openBrowserStore();
  const prefix = `underway/${name}/`;
  const days = (await store.keys(prefix).catch(() => [])).map((key) => key.slice(prefix.length));
  for (const day of days
    .filter((each) => each < date)
    .sort()
    .reverse()) {
    const games = openSavedGames(store, `${name}/${day}`, () => undefined);
    await games.refresh();
    if (games.all.some(({ practiceFrom }) => practiceFrom === undefined)) return day;
  }
  return undefined;
}
