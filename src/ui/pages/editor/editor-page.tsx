// Opens a set in the editor, and plays its levels without leaving it.
import type { JSX } from 'preact';
import { emptyLevel, RULE_SETS } from '../../../catalogue/level-sets.js';
import { GameView } from '../game/game-view.js';
import type { PageRequest } from '../navigation.js';
import { setStore } from '../sets/browser-set-store.js';
import { levelsOf, withIds } from '../sets/set-store.js';
import { Editor } from './editor.js';
import { createWorkspace, type OpenedSet, type Workspace } from './workspace.js';

export async function open({ params, signal }: PageRequest<'editor'>): Promise<JSX.Element> {
  const opened = params.id ? await findSet(params.id) : newSet();
  return <EditorPage workspace={createWorkspace(opened, signal)} />;
}

export function EditorPage({ workspace }: { workspace: Workspace }): JSX.Element {
  const { draft, notice, play, openSet } = workspace;
  const playtest = workspace.playtest.value;
  return (
    <>
      <Editor
        draft={draft.value}
        notice={notice.value}
        isHidden={playtest !== undefined}
        {...{ play, openSet }}
      />
      {playtest && <GameView game="bricks" {...playtest} />}
    </>
  );
}

function newSet(): OpenedSet {
  const rules = RULE_SETS.find(({ name }) => name === 'campaign') ?? RULE_SETS[0];
  return { set: withIds({ title: 'My levels', rules, levels: [emptyLevel(rules, 'Level 1')] }) };
}

async function findSet(id: string): Promise<OpenedSet> {
  const stored = await setStore.find(id);
  const { revision, title } = stored;
  const set = levelsOf(stored);
  return revision === undefined
    ? { set: { ...set, title: `${title.slice(0, 190)} (copy)` } }
    : { set, version: { id, revision } };
}
