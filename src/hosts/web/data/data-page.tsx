// The page on which the player backs up, restores and installs.
import { render, type JSX } from 'preact';
import { openBrowserStore } from '../../../platform/browser/browser-store.js';
import { download } from '../../../platform/browser/download.js';
import { messageOf } from '../../../platform/browser/errors.js';
import {
  MOST_BACKUP_MEGABYTES,
  readBackup,
  restore,
  writeBackup,
  type Records,
} from '../../../saves/backup.js';
import { askToKeepData, isKeptOffline } from '../app.js';
import { PageHeader } from '../page-header.js';
import '../home/home.css';
import { FileButton } from '../sets/file-button.js';
import './data.css';

/** A backup may be handed on, and these belong to one device: a photograph, and a port's ids. */
const LEFT_OUT = ['picture', 'board'];

export async function showData(
  main: HTMLElement,
  offered: File | undefined,
  signal: AbortSignal,
): Promise<void> {
  const store = openBrowserStore();
  let answer = '';
  let isKept = false;
  let hasUpdate = false;

  function attempt(what: string, job: () => Promise<string>): void {
    void job()
      .catch((error: unknown) => `Could not ${what}: ${messageOf(error)}.`)
      .then(say);
  }

  async function backUp(): Promise<string> {
    const keys = (await store.keys('')).filter((key) => !LEFT_OUT.includes(key));
    const records: Records = await Promise.all(
      keys.map(async (key) => [key, await store.get(key)]),
    );
    const name = `carom-backup-${new Date().toISOString().slice(0, 10)}.json`;
    download(new Blob([writeBackup(records)], { type: 'application/json' }), name);
    return `Saved ${name}.`;
  }

  async function restoreFrom(file: File): Promise<string> {
    if (file.size > MOST_BACKUP_MEGABYTES * 2 ** 20)
      throw new Error(`it is over the limit of ${MOST_BACKUP_MEGABYTES} MB`);
    const records = readBackup(await file.text()).filter(([key]) => !LEFT_OUT.includes(key));
    say('Restoring…');
    for (const record of records) await restore(store, record);
    return `Restored ${file.name}, and merged it with what was here.`;
  }

  const open = ([file]: File[]): void =>
    file && attempt(`restore ${file.name}`, () => restoreFrom(file));

  function view(): JSX.Element {
    return (
      <div class="home data">
        <PageHeader title="Your data" />
        <section>
          <h2>Back up and restore</h2>
          <p>
            One file holds your scores, stars, settings, level sets and best replays. Restoring
            merges it with what is here: the better score stays, and a set that differs is kept both
            ways.
          </p>
          <div>
            <button type="button" class="open" onClick={() => attempt('back up', backUp)}>
              Back up
            </button>
            <FileButton label="Restore" takes="one" open={open} />
          </div>
          <p role="status">{answer}</p>
        </section>
        <section>
          <h2>On this device</h2>
          <p>
            Nothing leaves it.{' '}
            {isKept
              ? 'The browser has agreed to keep your data.'
              : 'The browser may clear your data if it runs short of room, so keep a backup.'}
          </p>
          <p>
            {isKeptOffline()
              ? 'Carom plays offline. To make it an app, choose Install, or Add to Home Screen, in the browser’s menu.'
              : 'Carom is not yet kept for playing offline. That takes HTTPS, or an address on this computer.'}
          </p>
          {hasUpdate && (
            <p>A new version is ready. It starts once all of Carom’s tabs have been closed.</p>
          )}
        </section>
      </div>
    );
  }

  function say(text = answer): void {
    answer = text;
    if (!signal.aborted) render(view(), main);
  }

  document.title = 'Your data · Carom';
  signal.addEventListener('abort', () => render(null, main));
  say();
  if (offered) open([offered]);
  if ('serviceWorker' in navigator) {
    navigator.serviceWorker.addEventListener('controllerchange', () => say(), { signal });
    hasUpdate = Boolean((await navigator.serviceWorker.getRegistration())?.waiting);
  }
  isKept = await askToKeepData();
  say();
}
