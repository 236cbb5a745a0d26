// The page that lists, searches and takes in level sets.
import { signal as createSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { FileButton } from '../file-button.js';
import type { PageRequest } from '../navigation.js';
import { PageHeader } from '../page-header.js';
import { linkTo } from '../routes.js';
import { usePadNavigation } from '../use-pad-navigation.js';
import { SetCard } from './set-card.js';
import { loadSetList, type SetList } from './set-list.js';
import type { StoredSet } from './set-store.js';
import { sourcesOf, type Source } from './sources.js';
import '../cards.css';
import './sets.css';

const PAGE_SIZE = 120;
const MOST_MESSAGES = 50;

// Coming back from a set finds the list as it was left.
const query = createSignal('');
const shown = createSignal(PAGE_SIZE);
let lastScrollY = 0;

export function open({ state: { levelFiles }, signal }: PageRequest<'sets'>): Promise<JSX.Element> {
  return openSets(levelFiles && (() => sourcesOf(levelFiles)), signal);
}

/** `findFiles` gives any files to add at once. */
export async function openSets(
  findFiles: (() => Promise<Source[]>) | undefined,
  signal: AbortSignal,
): Promise<JSX.Element> {
  const list = await loadSetList();
  /** One sound file by itself is played. */
  async function add(finding: Promise<Source[]>): Promise<void> {
    query.value = '';
    const id = await list.add(finding);
    if (id && !signal.aborted) location.assign(linkTo('set', { id }));
  }
  if (findFiles) {
    lastScrollY = 0;
    void add(findFiles());
  }
  return <SetsPage list={list} addFiles={(files) => void add(sourcesOf(files))} />;
}

interface SetsPageProps {
  list: SetList;
  addFiles: (files: File[]) => void;
}

function SetsPage({ list, addFiles }: SetsPageProps): JSX.Element {
  const [sets, messages] = [list.sets.value, list.messages.value];
  const found = search(sets, query.value);
  usePadNavigation();
  useLayoutEffect(() => scrollTo(0, lastScrollY), []);

  function setQuery(text: string): void {
    query.value = text;
    shown.value = PAGE_SIZE;
  }

  return (
    <div class="page sets" onClick={() => (lastScrollY = scrollY)}>
      <PageHeader title="Level sets">
        <input
          type="search"
          aria-label="Search sets, authors and levels"
          placeholder="Search sets, authors and levels"
          value={query.value}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
        <nav>
          <FileButton label="Add files" onChoose={addFiles} />
          <FileButton label="Add a folder" accepts="folder" onChoose={addFiles} />
          <a class="button" href={linkTo('editor', {})}>
            New set
          </a>
        </nav>
      </PageHeader>
      <ImportProgress list={list} />
      <div class="messages" role="status">
        {messages.slice(0, MOST_MESSAGES).map((message, index) => (
          <p key={index}>{message}</p>
        ))}
        {messages.length > MOST_MESSAGES && <p>And {messages.length - MOST_MESSAGES} more.</p>}
      </div>
      {sets.length === 0 && <NoSets />}
      {found.length === 0 && query.value && <p class="empty">Nothing matches.</p>}
      <ul class="cards">
        {found.slice(0, shown.value).map(({ set, matches }) => (
          <SetCard key={set.id} set={set} matches={matches} remove={() => void list.remove(set)} />
        ))}
      </ul>
      <footer>
        {found.length > shown.value && (
          <button type="button" class="button" onClick={() => (shown.value += PAGE_SIZE)}>
            Show more
          </button>
        )}
        <p>
          Levels kept on this device:{' '}
          {sets.reduce((sum, { titles }) => sum + titles.length, 0).toLocaleString('en')}
        </p>
      </footer>
    </div>
  );
}

/** A component by itself, so that each file does not redraw every card. */
function ImportProgress({ list }: { list: SetList }): JSX.Element | null {
  const { done, total } = list.progress.value;
  if (total === 0) return null;
  return (
    <label class="importing">
      Reading {done} of {total} <progress value={done} max={total} />
    </label>
  );
}

/** Every word must be in the set's title, its authors, or one level's title. */
function search(
  sets: readonly StoredSet[],
  query: string,
): { set: StoredSet; matches: number[] }[] {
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

function NoSets(): JSX.Element {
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
