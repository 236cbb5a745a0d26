// The sets that the list shows, and the adding and removing of them.
import { signal, type ReadonlySignal } from '@preact/signals';
import { messageOf } from '../../../platform/browser/errors.js';
import { setStore } from './browser-set-store.js';
import { isOwn, type StoredSet } from './set-store.js';
import type { Source } from './sources.js';

export interface SetList {
  readonly sets: ReadonlySignal<readonly StoredSet[]>;
  readonly messages: ReadonlySignal<readonly string[]>;
  /** Counts the files that are being read. */
  readonly progress: ReadonlySignal<{ done: number; total: number }>;
  /** It goes on if the page is left. Gives the set's id, if there was one file and it was sound. */
  add(finding: Promise<Source[]>): Promise<string | undefined>;
  remove(set: StoredSet): Promise<void>;
}

export async function loadSetList(): Promise<SetList> {
  const sets = signal<readonly StoredSet[]>([]);
  const messages = signal<readonly string[]>([]);
  const progress = signal({ done: 0, total: 0 });

  async function refresh(news: string[]): Promise<void> {
    const listed = await setStore.list().catch(() => undefined);
    if (!listed) news.push('Storage is blocked, so no set can be kept.');
    if (listed?.unreadable)
      news.push(`${listed.unreadable} kept sets cannot be read. They are left as they are.`);
    sets.value = listed?.sets ?? [];
    messages.value = [...messages.value, ...news];
  }

  function count(moreDone: number, moreTotal: number): void {
    const [done, total] = [progress.value.done + moreDone, progress.value.total + moreTotal];
    progress.value = done < total ? { done, total } : { done: 0, total: 0 };
  }

  async function add(finding: Promise<Source[]>): Promise<string | undefined> {
    messages.value = [];
    const news: string[] = [];
    const ids: string[] = [];
    const sources = await finding.catch((error: unknown) => {
      news.push(`Nothing was added: ${messageOf(error)}.`);
      return [];
    });
    count(0, sources.length);
    for (const source of sources) {
      try {
        const imported = await setStore.importFile({
          name: source.name,
          bytes: await source.read(),
        });
        ids.push(imported.id);
        news.push(...imported.remarks);
      } catch (error) {
        const message = messageOf(error);
        news.push(message.startsWith(source.name) ? message : `${source.name}: ${message}`);
      }
      count(1, 0);
    }
    if (sources.length === 1 && news.length === 0) return ids[0];
    if (ids.length > 0) news.unshift(`Read ${ids.length} of ${sources.length} files.`);
    await refresh(news);
    return undefined;
  }

  async function remove(set: StoredSet): Promise<void> {
    const stakes = isOwn(set)
      ? 'It is your own work. Its levels, stars, scores and saved game will go, and cannot be brought back.'
      : 'Your stars, scores and saved game are kept, and come back if you add the same file again.';
    if (!confirm(`Remove “${set.title}”? ${stakes}`)) return;
    const failure = 'Storage is blocked, so it could not be removed.';
    await refresh(
      await setStore.remove(set).then(
        () => [],
        () => [failure],
      ),
    );
  }

  await refresh([]);
  return { sets, messages, progress, add, remove };
}
