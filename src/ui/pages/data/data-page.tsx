// The page on which the player backs up, restores and installs.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { openBrowserStore } from '../../../platform/browser/browser-store.js';
import { download } from '../../../platform/browser/download.js';
import { messageOf } from '../../../platform/browser/errors.js';
import { localDate } from '../../../saves/local-date.js';
import { isKeptOffline } from '../offline-copy.js';
import { useAbortableEffect } from '../hooks.js';
import type { PageRequest } from '../navigation.js';
import { usePadNavigation } from '../use-pad-navigation.js';
import { PageHeader } from '../page-header.js';
import { FileButton } from '../file-button.js';
import { backUpStore, restoreFile } from './backup-file.js';
import { askToKeepData, isDataKept, RISK } from './persistence.js';
import { putOffReminder } from './reminder.js';
import { reportOn } from './report.js';
import '../prose.css';

export async function open({ state }: PageRequest<'data'>): Promise<JSX.Element> {
  return <DataPage droppedFile={state.file} wasKept={await isDataKept()} />;
}

async function backUp(): Promise<string[]> {
  const name = `carom-backup-${localDate()}.json`;
  download(await backUpStore(openBrowserStore()), name);
  putOffReminder();
  return [`Saved ${name}.`];
}

function DataPage({ droppedFile, wasKept }: { droppedFile?: File; wasKept: boolean }): JSX.Element {
  const [status, setStatus] = useState<string[]>([]);
  const [isKept, setKept] = useState(wasKept);
  const [isOffline, setOffline] = useState(isKeptOffline);
  const [hasUpdate, setHasUpdate] = useState(false);
  usePadNavigation();
  useAbortableEffect((signal) => {
    if (droppedFile) restore([droppedFile]);
    void askToKeepData().then(setKept);
    if (!('serviceWorker' in navigator)) return;
    const { serviceWorker } = navigator;
    serviceWorker.addEventListener('controllerchange', () => setOffline(isKeptOffline()), {
      signal,
    });
    void serviceWorker.getRegistration().then((found) => setHasUpdate(Boolean(found?.waiting)));
  }, []);

  function attempt(what: string, job: () => Promise<string[]>): void {
    job().then(setStatus, (error: unknown) =>
      setStatus([`Could not ${what}: ${messageOf(error)}.`]),
    );
  }

  function restore([file]: File[]): void {
    if (!file) return;
    setStatus(['Restoring…']);
    attempt(`restore ${file.name}`, async () =>
      reportOn(file.name, await restoreFile(openBrowserStore(), file)),
    );
  }

  return (
    <div class="page prose">
      <PageHeader title="Your data" />
      <section>
        <h2>Back up and restore</h2>
        <p>
          One file holds your scores, stars, saved games, best replays, level sets, settings and
          picture. Restoring merges it with what is here, and the better score stays. If the backup
          has a different version of one of your level sets, you keep both.
        </p>
        <div>
          <button type="button" class="button" onClick={() => attempt('back up', backUp)}>
            Back up
          </button>
          <FileButton label="Restore" accepts="one" onChoose={restore} />
        </div>
        <div role="status">
          {status.map((line) => (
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
          {isOffline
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
