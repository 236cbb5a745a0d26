// The editor: its tools, the grid, and what it has to say of the level.
import copyText from 'clipboard-copy';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import {
  ERASER,
  loadSet,
  LONGEST_TITLE,
  salvageLevelFile,
  review,
  toLevelLink,
  type LevelSet,
} from '../../../catalogue/level-sets.js';
import { messageOf } from '../../../platform/browser/errors.js';
import type { Replay } from '../../../session/replay/replay.js';
import { useAbortableEffect, useTitle } from '../hooks.js';
import { linkTo } from '../routes.js';
import { FileButton } from '../file-button.js';
import { readFile } from '../sets/sources.js';
import { startTrial } from './bot-trial.js';
import { Details } from './details.js';
import type { Draft } from './draft.js';
import { Grid, type Tools } from './grid.js';
import { LevelList } from './level-list.js';
import { Palette } from './palette.js';
import { downloadSet } from './set-file.js';
import './editor.css';

export interface EditorProps {
  draft: Draft;
  /** While the level is being played, the editor waits behind it. */
  isHidden: boolean;
  notice: string | undefined;
  play: (level: LevelSet, replay?: Replay) => void;
  openSet: (set: LevelSet, notice?: string) => void;
}

/** What the last action had to say. It goes when the level changes. */
interface Feedback {
  text: string;
  link?: string;
  replay?: Replay;
  isTrying?: boolean;
}

const SAVING = { untouched: '', saving: 'Saving…', saved: 'Saved', failed: 'Not saved' };

export function Editor({ draft, isHidden, notice, play, openSet }: EditorProps): JSX.Element {
  const { set, level } = draft;
  const { rules } = set;
  const alone: LevelSet = { ...set, levels: [level] };
  const firstBrush = useMemo(() => ({ brick: Object.keys(rules.bricks)[0] }), [rules.bricks]);
  const [tools, setAllTools] = useState<Tools>({ brush: firstBrush, fills: false, mirrors: false });
  const [feedback, setFeedback] = useState<Feedback>();
  const { unreachable, warnings } = useMemo(() => review(level, rules), [level, rules]);
  const setTools = (changes: Partial<Tools>): void =>
    setAllTools((old) => ({ ...old, ...changes }));

  useEffect(() => setTools({ brush: firstBrush }), [rules]);
  useEffect(() => setFeedback(undefined), [level, rules]);
  useAbortableEffect(
    (signal) => {
      if (feedback?.isTrying)
        startTrial(
          loadSet(alone),
          ({ report, replay }) => setFeedback({ text: report, replay }),
          signal,
        );
    },
    [feedback],
  );
  useAbortableEffect((signal) => {
    if (!isHidden) addEventListener('keydown', onKeyDown, { signal });
  });
  useTitle(isHidden ? undefined : 'Editor');
  useLayoutEffect(() => {
    // Coming back from play, the keys go to the grid.
    const focusGrid = (): void =>
      document.querySelector<HTMLElement>('.grid')?.focus({ preventScroll: true });
    return isHidden ? () => queueMicrotask(focusGrid) : undefined;
  }, [isHidden]);

  function onKeyDown(event: KeyboardEvent): void {
    const { target, shiftKey } = event;
    const isTyping =
      target instanceof HTMLSelectElement ||
      (target instanceof HTMLInputElement && target.type !== 'radio');
    const keys: Record<string, () => void> =
      event.ctrlKey || event.metaKey
        ? { z: shiftKey ? draft.redo : draft.undo, y: draft.redo }
        : {
            f: () => setTools({ fills: !tools.fills }),
            m: () => setTools({ mirrors: !tools.mirrors }),
            e: () => setTools({ brush: ERASER }),
            p: () => play(alone),
          };
    const command = isTyping || event.altKey ? undefined : keys[event.key.toLowerCase()];
    if (!command) return;
    event.preventDefault();
    command();
  }

  async function share(): Promise<void> {
    const link = new URL(linkTo('level', { text: toLevelLink(alone) }), location.href).href;
    const isCopied = await copyText(link).then(
      () => true,
      () => false,
    );
    setFeedback({
      text: `${isCopied ? 'The link is copied' : 'Copy this link'}. It holds the whole level.`,
      link,
    });
  }

  async function open([file]: File[]): Promise<void> {
    if (!file) return;
    const { set: opened, damage } = salvageLevelFile({
      name: file.name,
      bytes: await readFile(file),
    });
    openSet(
      { ...opened, title: opened.title || file.name },
      damage ? `Only in part: ${damage}.` : opened.warnings?.[0],
    );
  }

  const complain = (error: unknown): void =>
    setFeedback({ text: `That did not work: ${messageOf(error)}.` });
  return (
    <div class="editor" hidden={isHidden}>
      <header class="row">
        <a href={linkTo('sets', {})}>‹ Sets</a>
        <h1>Editor</h1>
        <input
          aria-label="The set’s title"
          value={set.title}
          maxLength={LONGEST_TITLE}
          onInput={({ currentTarget }) => draft.rename(currentTarget.value)}
        />
        <span class="saving">{SAVING[draft.saving]}</span>
        <FileButton
          label="Open a file"
          accepts="one"
          onChoose={(files) => void open(files).catch(complain)}
        />
        <button type="button" onClick={() => downloadSet(set)}>
          Download
        </button>
        <button type="button" onClick={() => void share().catch(complain)}>
          Share level
        </button>
      </header>
      <div class="row tools">
        <button type="button" class="primary" onClick={() => play(alone)}>
          Play
        </button>
        <button
          type="button"
          onClick={() => setFeedback({ text: 'The bot is playing…', isTrying: true })}
        >
          Let the bot try
        </button>
        <button
          type="button"
          aria-pressed={tools.fills}
          onClick={() => setTools({ fills: !tools.fills })}
        >
          Fill
        </button>
        <button
          type="button"
          aria-pressed={tools.mirrors}
          onClick={() => setTools({ mirrors: !tools.mirrors })}
        >
          Mirror
        </button>
        <button type="button" disabled={!draft.canUndo} onClick={draft.undo}>
          Undo
        </button>
        <button type="button" disabled={!draft.canRedo} onClick={draft.redo}>
          Redo
        </button>
      </div>
      <Grid {...{ draft, tools, setTools, unreachable }} />
      <div class="feedback" role="status">
        {draft.trouble && (
          <p class="warning row">
            This is not saved: {draft.trouble}.
            <button type="button" class="primary" onClick={() => downloadSet(set)}>
              Keep it as a file
            </button>
            <button type="button" onClick={() => void draft.save()}>
              Try again
            </button>
          </p>
        )}
        {[notice ?? [], warnings].flat().map((warning) => (
          <p key={warning} class="warning">
            {warning}
          </p>
        ))}
        {feedback && (
          <p class="row">
            {feedback.text}
            {feedback.link && (
              <input
                readOnly
                aria-label="Link"
                value={feedback.link}
                onFocus={({ currentTarget }) => currentTarget.select()}
              />
            )}
            {feedback.replay && (
              <button type="button" onClick={() => play(alone, feedback.replay)}>
                Watch
              </button>
            )}
          </p>
        )}
      </div>
      <div class="side">
        <Palette rules={rules} brush={tools.brush} choose={(brush) => setTools({ brush })} />
        <Details draft={draft} />
        <p id="grid-keys">
          On the grid, the arrows move, Space paints and Delete erases; so does the right button. I
          picks a brick up. F fills, M mirrors, P plays, and Ctrl+Z undoes.
        </p>
      </div>
      <LevelList draft={draft} />
    </div>
  );
}
