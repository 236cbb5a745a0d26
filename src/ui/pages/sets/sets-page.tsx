// The page that lists, searches and takes in level sets.
import { render, type JSX } from 'preact';
import { messageOf } from '../../../platform/browser/errors.js';
import { editorAddress, setAddress, SETS } from '../routes.js';
import { PageHeader } from '../page-header.js';
import { shelf } from './browser-shelf.js';
import { FileButton } from './file-button.js';
import { SetCard } from './set-card.js';
import { isOwn, type Shelved } from './shelf.js';
import { servedSources, sourcesOf, type Offered, type Source } from './sources.js';

const PAGE_SIZE = 120;
const MOST_REMARKS = 50;

/** Coming back from a set finds the list as it was left. */
const left = { query: '', scrollY: 0, shown: PAGE_SIZE };

export async function showSets(
  main: HTMLElement,
  offered: readonly Offered[] | 'served' | undefined,
  signal: AbortSignal,
): Promise<void> {
  let sets: Shelved[] | undefined;
  let remarks: string[] = [];
  const progress = { done: 0, total: 0 };

  async function refresh(): Promise<void> {
    const listed = await shelf.list().catch(() => undefined);
    sets = listed?.sets ?? [];
    if (!listed) remarks.push('Storage is blocked, so no set can be kept.');
    if (listed?.unreadable)
      remarks.push(`${listed.unreadable} kept sets cannot be read. They are left as they are.`);
    update();
  }

  /** It goes on if the page is left. One good file by itself is opened. */
  async function bringIn(finding: Promise<Source[]>): Promise<void> {
    remarks = [];
    const ids: string[] = [];
    const sources = await finding.catch((error: unknown) => {
      remarks.push(`Nothing was added: ${messageOf(error)}.`);
      return [];
    });
    progress.total += sources.length;
    for (const source of sources) {
      try {
        const imported = await shelf.importFile({ name: source.name, bytes: await source.read() });
        ids.push(imported.id);
        remarks.push(...imported.remarks);
      } catch (error) {
        const message = messageOf(error);
        remarks.push(message.startsWith(source.name) ? message : `${source.name}: ${message}`);
      }
      progress.done++;
      showProgress();
    }
    if (ids[0] && sources.length === 1 && remarks.length === 0 && !signal.aborted)
      return location.assign(setAddress(ids[0]));
    if (ids.length > 0) remarks.unshift(`Read ${ids.length} of ${sources.length} files.`);
    if (progress.done === progress.total) progress.done = progress.total = 0;
    left.query = '';
    await refresh();
  }

  async function remove(set: Shelved): Promise<void> {
    const stakes = isOwn(set)
      ? 'It is your own work. Its levels, stars, scores and saved game will go, and cannot be brought back.'
      : 'Your stars, scores and saved game are kept, and come back if you add the same file again.';
    if (!confirm(`Remove “${set.title}”? ${stakes}`)) return;
    await shelf
      .remove(set)
      .catch(() => remarks.push('Storage is blocked, so it could not be removed.'));
    await refresh();
  }

  function change(changes: Partial<typeof left>): void {
    Object.assign(left, changes);
    update();
  }

  function view(): JSX.Element {
    const found = search(sets ?? [], left.query);
    const add = (files: File[]): void => void bringIn(sourcesOf(files));
    return (
      <div class="home sets">
        <PageHeader title="Level sets">
          <input
            type="search"
            aria-label="Search sets, authors and levels"
            placeholder="Search sets, authors and levels"
            value={left.query}
            onInput={({ currentTarget }) =>
              change({ query: currentTarget.value, shown: PAGE_SIZE })
            }
          />
          <nav>
            <FileButton label="Add files" open={add} />
            <FileButton label="Add a folder" takes="folder" open={add} />
            <a class="open" href={editorAddress()}>
              New set
            </a>
          </nav>
        </PageHeader>
        <div id="importing" />
        <div class="remarks" role="status">
          {remarks.slice(0, MOST_REMARKS).map((remark, index) => (
            <p key={index}>{remark}</p>
          ))}
          {remarks.length > MOST_REMARKS && <p>And {remarks.length - MOST_REMARKS} more.</p>}
        </div>
        {sets?.length === 0 && invitation()}
        {found.length === 0 && left.query && <p class="empty">Nothing matches.</p>}
        <ul class="cards">
          {found.slice(0, left.shown).map(({ set, matches }) => (
            <SetCard key={set.id} set={set} matches={matches} remove={() => void remove(set)} />
          ))}
        </ul>
        <footer>
          {found.length > left.shown && (
            <button
              type="button"
              class="open"
              onClick={() => change({ shown: left.shown + PAGE_SIZE })}
            >
              Show more
            </button>
          )}
          <p>
            Levels kept on this device:{' '}
            {sets?.reduce((sum, { titles }) => sum + titles.length, 0).toLocaleString('en')}
          </p>
        </footer>
      </div>
    );
  }

  /** By itself, so that each file does not redraw every card. */
  function showProgress(): void {
    const { done, total } = progress;
    const place = signal.aborted ? null : main.querySelector('#importing');
    const bar = (
      <label>
        Reading {done} of {total} <progress value={done} max={total} />
      </label>
    );
    if (place) render(total > 0 ? bar : null, place);
  }

  function update(): void {
    if (signal.aborted) return;
    render(view(), main);
    showProgress();
  }

  document.title = 'Level sets · Carom';
  main.addEventListener('click', () => (left.scrollY = scrollY), { signal });
  signal.addEventListener('abort', () => render(null, main));
  await refresh();
  if (!offered) return scrollTo(0, left.scrollY);
  if (offered === 'served') history.replaceState(null, '', SETS);
  await bringIn(offered === 'served' ? servedSources() : sourcesOf(offered));
}

/** Every word must be in the set's title, its authors, or one level's title. */
function search(sets: readonly Shelved[], query: string): { set: Shelved; matches: number[] }[] {
  const plain = (text: string): string =>
    text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const words = plain(query).match(/\S+/g) ?? [];
  return sets.flatMap((set) => {
    const heading = plain([set.title, ...set.authors].join(' '));
    const rest = words.filter((word) => !heading.includes(word));
    if (rest.length === 0) return { set, matches: [] };
    const matches = set.titles.flatMap((title, level) =>
      rest.every((word) => plain(title).includes(word)) ? level : [],
    );
    return matches.length > 0 ? { set, matches } : [];
  });
}

function invitation(): JSX.Element {
  return (
    <div class="empty">
      <h2>Drop level files, or a whole folder, anywhere on this page</h2>
      <p>
        Carom plays its own level files and LBreakout2’s sets. Those are not Carom’s to hand out:
        they come with that game, and Debian’s <code>lbreakout2-data</code> puts 113 of them in{' '}
        <code>/usr/share/games/lbreakout2/levels</code>.
      </p>
    </div>
  );
}
