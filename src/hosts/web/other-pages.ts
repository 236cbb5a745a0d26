// Every page but the arcade and a game's. Even this list of them is kept out of a game's first load.
import type { MountOptions } from '../../platform/browser/mount.js';
import { DATA, replayAddress, SETS, type Place } from './address.js';
import type { Offered } from './sets/sources.js';

/** What a click or a drop asks for that an address does not say. */
export interface Intent {
  /** A click on a card goes straight to play; the same address, typed or reloaded, does not. */
  opensAt?: MountOptions['opensAt'];
  /** A replay or a backup. */
  file?: File;
  levelFiles?: readonly Offered[];
}

export async function showOtherPage(
  main: HTMLElement,
  place: Exclude<Place, { kind: 'home' | 'game' }>,
  asked: Intent,
  signal: AbortSignal,
): Promise<void> {
  switch (place.kind) {
    case 'replay':
      return (await import('./replay-page.js')).showReplay(main, asked.file ?? place.text, signal);
    case 'sets':
      return (await import('./sets/sets-page.js')).showSets(
        main,
        place.isServed ? 'served' : asked.levelFiles,
        signal,
      );
    case 'set':
      return (await import('./sets/play-set.js')).showSet(main, place, signal);
    case 'level':
      return (await import('./sets/play-set.js')).showLinkedLevel(main, place.text, signal);
    case 'editor':
      return (await import('./editor/editor-page.js')).showEditor(main, place.source, signal);
    case 'online':
    case 'room':
      return (await import('./online/door.js')).showDoor(main, place, signal);
    case 'data':
      return (await import('./data/data-page.js')).showData(main, asked.file, signal);
  }
}

/** The page that opens these files. */
export async function addressFor(files: readonly File[]): Promise<string> {
  const [file] = files;
  const { isReplay } = await import('./replay-page.js');
  const isAlone = file !== undefined && files.length === 1;
  const isBackup = isAlone && file.name.endsWith('.json');
  return isBackup ? DATA : isAlone && (await isReplay(file)) ? replayAddress('') : SETS;
}
