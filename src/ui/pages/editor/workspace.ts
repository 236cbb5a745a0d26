// What the editor has open: a draft, and perhaps one of its levels being played.
import { signal as createSignal, type ReadonlySignal } from '@preact/signals';
import { loadSet, type LevelSet } from '../../../catalogue/level-sets.js';
import type { Loaded } from '../../../contract/loading.js';
import { markNewScreen } from '../../../platform/browser/presses/press-guard.js';
import type { Replay } from '../../../session/replay/replay.js';
import { guardLeaving, mayLeave } from '../../leave-guard.js';
import type { MountOptions } from '../../mount.js';
import { linkTo } from '../routes.js';
import { setStore } from '../sets/browser-set-store.js';
import { withIds, type SetWithIds, type Version } from '../sets/set-store.js';
import { createDraft, type Draft } from './draft.js';
import { downloadSet } from './set-file.js';

const FORKED = 'Another tab has changed this set, so your changes here go into a copy of it.';
const UNSAVED =
  'This set is not saved. Leave, and lose your changes? To keep them, choose Cancel and then “Keep it as a file”.';

export interface OpenedSet {
  set: SetWithIds;
  /** A set that has never been saved has none. */
  version?: Version;
}

interface Playtest {
  loaded: Loaded;
  options: MountOptions;
}

export interface Workspace {
  readonly draft: ReadonlySignal<Draft>;
  readonly notice: ReadonlySignal<string | undefined>;
  readonly playtest: ReadonlySignal<Playtest | undefined>;
  play: (level: LevelSet, replay?: Replay) => void;
  /** It is a new set, and the one before it stays stored. */
  openSet: (set: LevelSet, notice?: string) => void;
}

export function createWorkspace(first: OpenedSet, signal: AbortSignal): Workspace {
  const draft = createSignal(begin(first));
  const notice = createSignal<string | undefined>(undefined);
  const playtest = createSignal<Playtest | undefined>(undefined);
  let savedAs: string | undefined;
  let playedAt: string | undefined;

  function begin({ set, version }: OpenedSet): Draft {
    const begun = createDraft(set, version, {
      setStore,
      onNewId(id, isFork) {
        if (signal.aborted || begun !== draft.value) return;
        savedAs = id;
        if (!playtest.value) history.replaceState(null, '', linkTo('editor', { id }));
        if (isFork) notice.value = FORKED;
      },
    });
    return begun;
  }

  function openSet(set: LevelSet, remark?: string): void {
    if (!mayLeave()) return;
    void finishSaving(draft.value);
    draft.value = begin({ set: withIds(set) });
    notice.value = remark;
    savedAs = undefined;
    history.replaceState(null, '', linkTo('editor', {}));
    void draft.value.save();
  }

  function play(level: LevelSet, replay?: Replay): void {
    if (playtest.value) return;
    // So that the browser's Back leads to the editor, and not out of it.
    history.pushState(null, '');
    playedAt = location.hash;
    const options: MountOptions = {
      title: level.levels[0]?.title || 'Your level',
      isTrial: true,
      quit() {
        // A second click could come before the history has moved, and go back twice.
        markNewScreen();
        history.back();
      },
      ...(replay ? { replay } : { opensAt: 'game' }),
    };
    playtest.value = { loaded: loadSet(level), options };
  }

  function endPlaytest(): void {
    playtest.value = undefined;
    // Any other address is a page that has been asked for.
    if (savedAs && location.hash === playedAt)
      history.replaceState(null, '', linkTo('editor', { id: savedAs }));
  }

  addEventListener('popstate', () => playtest.value && endPlaytest(), { signal });
  guardLeaving({ livesIn: 'screen', question: () => draft.value.trouble && UNSAVED }, signal);
  guardLeaving(
    { livesIn: 'page', question: () => (draft.value.saving === 'saving' ? UNSAVED : undefined) },
    signal,
  );
  signal.addEventListener('abort', () => void finishSaving(draft.value));
  return { draft, notice, playtest, play, openSet };
}

/** A save that is still on its way when the draft is left may yet fail, and nobody has been asked. */
async function finishSaving(draft: Draft): Promise<void> {
  if (draft.saving !== 'saving' || draft.trouble) return;
  const waiting = new AbortController();
  guardLeaving({ livesIn: 'page', question: () => UNSAVED }, waiting.signal);
  await draft.save();
  waiting.abort();
  const { set, trouble } = draft;
  if (trouble && confirm(`“${set.title}” is not saved: ${trouble}. Keep it as a file?`))
    downloadSet(set);
}
