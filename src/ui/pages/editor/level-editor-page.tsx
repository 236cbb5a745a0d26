// Opens a copy of the level in a link in the editor.
import type { JSX } from 'preact';
import type { PageRequest } from '../navigation.js';
import { readLevelLink } from '../sets/level-page.js';
import { withIds } from '../sets/set-store.js';
import { EditorPage } from './editor-page.js';
import { createWorkspace } from './workspace.js';

export function open({ params, signal }: PageRequest<'level-editor'>): JSX.Element {
  const { set } = readLevelLink(params.text);
  return <EditorPage workspace={createWorkspace({ set: withIds(set) }, signal)} />;
}
