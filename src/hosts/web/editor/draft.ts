// The set being edited: its history, and its saving as it goes.
import { levelAt, type Level, type LevelSet } from '../../../catalogue/level-sets.js';
import { messageOf } from '../../../platform/browser/errors.js';
import { saveOwn, type Version } from '../sets/shelf.js';

const MOST_UNDOS = 500;

interface Step {
  set: LevelSet;
  /** The level on show, counted from 0. */
  index: number;
}

/** Undoing or redoing it shows the level that it changed. */
interface Change {
  before: Step;
  after: Step;
}

export interface Draft extends Readonly<Step> {
  readonly level: Level;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Why the last change is not saved, if it could not be. */
  readonly trouble: string | undefined;
  readonly saving: 'untouched' | 'saving' | 'saved' | 'failed';
  select(index: number): void;
  /** Changes in a row with the same `gesture`, such as a stroke or a word, are undone as one. */
  change(changes: Partial<LevelSet>, index?: number, gesture?: unknown): void;
  changeLevel(level: Level, gesture?: unknown): void;
  undo: () => void;
  redo: () => void;
}

export interface DraftHost {
  onChange(): void;
  /** It has been saved under this id for the first time. */
  onNewId(id: string, isFork: boolean): void;
}

/** Without a `version` it is nobody's yet, and is saved as a new set at its first change. */
export function createDraft(set: LevelSet, version: Version | undefined, host: DraftHost): Draft {
  let now: Step = { set, index: 0 };
  let past: Change[] = [];
  let future: Change[] = [];
  let lastGesture: unknown;
  let saved = set;
  let saving: Draft['saving'] = version ? 'saved' : 'untouched';
  let trouble: string | undefined;

  async function save(): Promise<void> {
    if (saving === 'saving') return;
    saving = 'saving';
    try {
      while (saved !== now.set) {
        const [sent, before] = [now.set, version];
        version = await saveOwn(sent, before);
        saved = sent;
        if (version.id !== before?.id) host.onNewId(version.id, before !== undefined);
      }
      [saving, trouble] = ['saved', undefined];
    } catch (error) {
      [saving, trouble] = ['failed', messageOf(error)];
    }
    host.onChange();
  }

  function goTo(step: Step): void {
    now = step;
    void save();
    host.onChange();
  }

  function change(changes: Partial<LevelSet>, index = now.index, gesture?: unknown): void {
    const after = { set: { ...now.set, ...changes }, index };
    const before = (gesture !== undefined && gesture === lastGesture && past.pop()?.before) || now;
    [past, future, lastGesture] = [[...past.slice(1 - MOST_UNDOS), { before, after }], [], gesture];
    goTo(after);
  }

  function travel(from: Change[], to: Change[], end: keyof Change): void {
    const made = from.pop();
    if (!made) return;
    to.push(made);
    lastGesture = undefined;
    goTo(made[end]);
  }

  const level = (): Level => levelAt(now.set, now.index);
  return {
    get set() {
      return now.set;
    },
    get index() {
      return now.index;
    },
    get level() {
      return level();
    },
    get canUndo() {
      return past.length > 0;
    },
    get canRedo() {
      return future.length > 0;
    },
    get saving() {
      return saving;
    },
    get trouble() {
      return trouble;
    },
    select(index) {
      [now, lastGesture] = [{ ...now, index }, undefined];
      host.onChange();
    },
    change,
    changeLevel(next, gesture) {
      if (next !== level())
        change({ levels: now.set.levels.with(now.index, next) }, now.index, gesture);
    },
    undo: () => travel(past, future, 'before'),
    redo: () => travel(future, past, 'after'),
  };
}
