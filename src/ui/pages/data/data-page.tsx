// The page on which the player backs up, restores and installs.
import { render, type JSX } from 'preact';
import { openBrowserStore } from '../../../platform/browser/browser-store.js';
import { download } from '../../../platform/browser/download.js';
import { messageOf } from '../../../platform/browser/errors.js';
import { localDate } from '../../../saves/local-date.js';
import { isKeptOffline } from '../offline-copy.js';
import { PageHeader } from '../page-header.js';
import { FileButton } from '../sets/file-button.js';
import { backUpStore, restoreFile } from './backup-file.js';
import { askToKeepData, isDataKept, RISK } from './keeping.js';
import { putOffReminder } from './reminder.js';
import { reportOn } from './report.js';

export async function showData(
  main: HTMLElement,
  offered: File | undefined,
  signal: AbortSignal,
): Promise<void> {
  const store = openBrowserStore();
  let answer: string[] = [];
  let isKept = await isDataKept();
  if (signal.aborted) return;
  let hasUpdate = false;

  function attempt(what: string, job: () => Promise<string[]>): void {
    void job()
      .catch((error: unknown) => [`Could not ${what}: ${messageOf(error)}.`])
      .then(say);
  }

  async function backUp(): Promise<string[]> {
    const name = `carom-backup-${localDate()}.json`;
    download(await backUpStore(store), name);
    putOffReminder();
    return [`Saved ${name}.`];
  }

  async function restoreFrom(file: File): Promise<string[]> {
    say(['Restoring…']);
    return reportOn(file.name, await restoreFile(store, file));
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
            One file holds your scores, stars, saved games, best replays, level sets, settings and
            picture. Restoring merges it with what is here, and the better score stays. If the
            backup has a different version of one of your level sets, you keep both.
          </p>
          <div>
            <button type="button" class="open" onClick={() => attempt('back up', backUp)}>
              Back up
            </button>
            <FileButton label="Restore" takes="one" open={open} />
          </div>
          <div role="status">
            {answer.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
        </section>
        <section>
          <h2>On this device</h2>
          <p>
            Nothing leaves it.{' '}
            {isKept ? 'The browser has agreed to keep your data.' : `${RISK} So keep a backup.`}
          </p>
          <p>
            On an iPhone or iPad, a Home Screen app starts empty. Back up here, and restore there.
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
