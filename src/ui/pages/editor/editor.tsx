// The editor's page.
import copyText from 'clipboard-copy';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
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
import { levelAddress, SETS } from '../routes.js';
import { FileButton } from '../sets/file-button.js';
import { readFile } from '../sets/sources.js';
import { startTrial } from './bot-trial.js';
import { Details } from './details.js';
import type { Draft } from './draft.js';
import { Grid, type Tools } from './grid.js';
import { LevelList } from './level-list.js';
import { Palette } from './palette.js';
import { downloadSet } from './set-file.js';

export interface EditorProps {
  draft: Draft;
  /** While the level is being played, the editor waits behind it. */
  isHidden: boolean;
  notice: string | undefined;
  play: (level: LevelSet, replay?: Replay) => void;
  openSet: (set: LevelSet, notice?: string) => void;
}

/** What the last action had to say. It goes when the level changes. */
interface Answer {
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
  const [answer, setAnswer] = useState<Answer>();
  const { unreachable, warnings } = useMemo(() => review(level, rules), [level, rules]);
  const setTools = (changes: Partial<Tools>): void =>
    setAllTools((old) => ({ ...old, ...changes }));

  useEffect(() => setTools({ brush: firstBrush }), [rules]);
  useEffect(() => setAnswer(undefined), [level, rules]);
  useEffect(() => {
    const trying = new AbortController();
    if (answer?.isTrying)
      startTrial(
        loadSet(alone),
        ({ report, replay }) => setAnswer({ text: report, replay }),
        trying.signal,
      );
    return () => trying.abort();
  }, [answer]);
  useEffect(() => {
    const shown = new AbortController();
    if (!isHidden) addEventListener('keydown', onKeyDown, shown);
    return () => shown.abort();
  });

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
    const link = new URL(levelAddress(toLevelLink(alone)), location.href).href;
    const isCopied = await copyText(link).then(
      () => true,
      () => false,
    );
    setAnswer({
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
    setAnswer({ text: `That did not work: ${messageOf(error)}.` });
  return (
    <div class="editor" hidden={isHidden}>
      <header class="row">
        <a href={SETS}>‹ Sets</a>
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
          takes="one"
          open={(files) => void open(files).catch(complain)}
        />
        <button type="button" onClick={() => downloadSet(set)}>
          Download
        </button>
        <button type="button" onClick={() => void share().catch(complain)}>
          Share level
        </button>
      </header>
      <div class="row tools">
        <button type="button" class="main" onClick={() => play(alone)}>
          Play
        </button>
        <button
          type="button"
          onClick={() => setAnswer({ text: 'The bot is playing…', isTrying: true })}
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
      <div class="answers" role="status">
        {draft.trouble && (
          <p class="warning row">
            This is not saved: {draft.trouble}.
            <button type="button" class="main" onClick={() => downloadSet(set)}>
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
        {answer && (
          <p class="row">
            {answer.text}
            {answer.link && (
              <input
                readOnly
                aria-label="Link"
                value={answer.link}
                onFocus={({ currentTarget }) => currentTarget.select()}
              />
            )}
            {answer.replay && (
              <button type="button" onClick={() => play(alone, answer.replay)}>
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
