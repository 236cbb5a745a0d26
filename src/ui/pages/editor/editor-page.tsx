// Opens a set in the editor, and plays its levels without leaving it.
import { render } from 'preact';
import { findGame } from '../../../catalogue/catalogue.js';
import { emptyLevel, loadSet, RULE_SETS, type LevelSet } from '../../../catalogue/level-sets.js';
import { guardLeaving, mayLeave } from '../../leave-guard.js';
import { markNewScreen } from '../../../platform/browser/presses/press-guard.js';
import type { Replay } from '../../../session/replay/replay.js';
import { editorAddress } from '../routes.js';
import { mountLoaded } from '../game/game-page.js';
import { shelf } from '../sets/browser-shelf.js';
import { openLink } from '../sets/play-set.js';
import { levelsOf, withIds, type SetWithIds, type Version } from '../sets/shelf.js';
import { createDraft, type Draft } from './draft.js';
import { Editor } from './editor.js';
import { downloadSet } from './set-file.js';

const FORKED = 'Another tab has changed this set, so your changes here go into a copy of it.';
const UNSAVED =
  'This set is not saved. Leave, and lose your changes? To keep them, choose Cancel and then “Keep it as a file”.';

/** `source` is a set's id, or `level/` and a link's text; or nothing, for a new set. */
export async function showEditor(
  main: HTMLElement,
  source: string,
  signal: AbortSignal,
): Promise<void> {
  const { set, version } = await openSource(source);
  if (signal.aborted) return;
  const [page, stage] = [document.createElement('div'), document.createElement('div')];
  let playing: AbortController | undefined;
  let savedAs: string | undefined;
  let notice: string | undefined;
  let draft = begin(set, version);

  function begin(opened: SetWithIds, from: Version | undefined): Draft {
    const begun = createDraft(opened, from, {
      shelf,
      onChange: update,
      onNewId(id, isFork) {
        if (signal.aborted || begun !== draft) return;
        savedAs = id;
        if (!playing) history.replaceState(null, '', editorAddress(id));
        if (isFork) notice = FORKED;
      },
    });
    return begun;
  }

  /** It is a new set, and the one before it stays on the shelf. */
  function openSet(opened: LevelSet, remark?: string): void {
    if (!mayLeave()) return;
    void seeOff(draft);
    [draft, notice] = [begin(withIds(opened), undefined), remark];
    savedAs = undefined;
    history.replaceState(null, '', editorAddress());
    void draft.save();
    update();
  }

  function play(level: LevelSet, replay?: Replay): void {
    playing = new AbortController();
    // So that the browser's Back leads to the editor, and not out of it.
    history.pushState(null, '');
    update();
    const title = level.levels[0]?.title || 'Your level';
    const opening = replay ? { replay } : ({ opensAt: 'game' } as const);
    mountLoaded(stage, findGame('bricks'), loadSet(level), playing.signal, {
      title,
      isTrial: true,
      quit() {
        // A second click could come before the history has moved, and go back twice.
        markNewScreen();
        history.back();
      },
      ...opening,
    });
  }

  function comeBack(): void {
    playing?.abort();
    playing = undefined;
    if (savedAs) history.replaceState(null, '', editorAddress(savedAs));
    update();
    page.querySelector<HTMLElement>('.grid')?.focus({ preventScroll: true });
  }

  function update(): void {
    if (signal.aborted) return;
    if (!playing) document.title = 'Editor · Carom';
    render(<Editor isHidden={playing !== undefined} {...{ draft, notice, play, openSet }} />, page);
  }

  stage.className = 'trial';
  main.append(page, stage);
  addEventListener('popstate', () => playing && comeBack(), { signal });
  guardLeaving({ livesIn: 'screen', question: () => draft.trouble && UNSAVED }, signal);
  guardLeaving(
    { livesIn: 'page', question: () => (draft.saving === 'saving' ? UNSAVED : undefined) },
    signal,
  );
  signal.addEventListener('abort', () => {
    playing?.abort();
    render(null, page);
    void seeOff(draft);
  });
  update();
}

/** A save that is still on its way when the draft is left may yet fail, and nobody has been asked. */
async function seeOff(draft: Draft): Promise<void> {
  if (draft.saving !== 'saving' || draft.trouble) return;
  const waiting = new AbortController();
  guardLeaving({ livesIn: 'page', question: () => UNSAVED }, waiting.signal);
  await draft.save();
  waiting.abort();
  const { set, trouble } = draft;
  if (trouble && confirm(`“${set.title}” is not saved: ${trouble}. Keep it as a file?`))
    downloadSet(set);
}

async function openSource(source: string): Promise<{ set: SetWithIds; version?: Version }> {
  if (source.startsWith('level/'))
    return { set: withIds(openLink(source.slice('level/'.length)).set) };
  if (source === '') {
    const rules = RULE_SETS.find(({ name }) => name === 'campaign') ?? RULE_SETS[0];
    return { set: withIds({ title: 'My levels', rules, levels: [emptyLevel(rules, 'Level 1')] }) };
  }
  const shelved = await shelf.find(source);
  const { id, revision, title } = shelved;
  const set = levelsOf(shelved);
  return revision === undefined
    ? { set: { ...set, title: `${title.slice(0, 190)} (copy)` } }
    : { set, version: { id, revision } };
}
