// The set being edited: its history, and its saving as it goes.
import { signal } from '@preact/signals';
import { levelAt, type Level, type Rules } from '../../../catalogue/level-sets.js';
import { messageOf } from '../../../platform/browser/errors.js';
import { newId, type SetWithIds, type SetStore, type Version } from '../sets/set-store.js';

const MOST_UNDOS = 500;

interface Step {
  set: SetWithIds;
  /** The level on show, counted from 0. */
  index: number;
}

/** Undoing or redoing it shows the level that it changed. */
interface Change {
  before: Step;
  after: Step;
}

/** A component that reads from it is drawn again when it changes. */
export interface Draft extends Readonly<Step> {
  readonly level: Level;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Why the last change is not saved, if it could not be. */
  readonly trouble: string | undefined;
  readonly saving: 'untouched' | 'saving' | 'saved' | 'failed';
  select(index: number): void;
  /** Saves it as it stands, if it is not saved. Every change does so by itself. */
  save(): Promise<void>;
  rename(title: string): void;
  changeRules(rules: Rules): void;
  /** Changes in a row with the same `gesture`, such as a stroke or a word, are undone as one. */
  changeLevel(level: Level, gesture?: unknown): void;
  /** It goes after the level on show, and is a new level even if it is a copy. */
  insertLevel(level: Level): void;
  moveLevel(to: number): void;
  deleteLevel(): void;
  undo: () => void;
  redo: () => void;
}

export interface DraftHost {
  setStore: SetStore;
  /** It has been saved under this id for the first time. */
  onNewId(id: string, isFork: boolean): void;
}

/** Without a `version` it is nobody's yet, and is saved as a new set at its first change. */
export function createDraft(set: SetWithIds, version: Version | undefined, host: DraftHost): Draft {
  const now = signal<Step>({ set, index: 0 });
  let past: Change[] = [];
  let future: Change[] = [];
  let lastGesture: unknown;
  let saved = version && set;
  let sending = Promise.resolve();
  const saving = signal<Draft['saving']>(version ? 'saved' : 'untouched');
  const trouble = signal<string | undefined>(undefined);

  function save(): Promise<void> {
    if (saving.value !== 'saving') sending = send();
    return sending;
  }

  async function send(): Promise<void> {
    saving.value = 'saving';
    try {
      while (saved !== now.value.set) {
        const [sent, before] = [now.value.set, version];
        version = await host.setStore.saveOwn(sent, before);
        saved = sent;
        if (version.id !== before?.id) host.onNewId(version.id, before !== undefined);
      }
      [saving.value, trouble.value] = ['saved', undefined];
    } catch (error) {
      [saving.value, trouble.value] = ['failed', messageOf(error)];
    }
  }

  function goTo(step: Step): void {
    now.value = step;
    void save();
  }

  function change(changes: Partial<SetWithIds>, index = now.value.index, gesture?: unknown): void {
    const after = { set: { ...now.value.set, ...changes }, index };
    const before =
      (gesture !== undefined && gesture === lastGesture && past.pop()?.before) || now.value;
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

  /** Does the same to the levels and to their ids. */
  function rearrange(reorder: <Item>(items: readonly Item[]) => Item[], index: number): void {
    change(
      { levels: reorder(now.value.set.levels), levelIds: reorder(now.value.set.levelIds) },
      index,
    );
  }

  const level = (): Level => levelAt(now.value.set, now.value.index);
  return {
    get set() {
      return now.value.set;
    },
    get index() {
      return now.value.index;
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
      return saving.value;
    },
    get trouble() {
      return trouble.value;
    },
    select(index) {
      [now.value, lastGesture] = [{ ...now.value, index }, undefined];
    },
    save,
    rename: (title) => change({ title }, now.value.index, 'set'),
    changeRules(rules) {
      const widthOf = ({ cells }: Level): number =>
        cells.reduce((most, { column }) => Math.max(most, column + 1), rules.grid.columns);
      change({
        rules,
        levels: now.value.set.levels.map((each) => ({ ...each, columns: widthOf(each) })),
      });
    },
    changeLevel(next, gesture) {
      if (next !== level())
        change(
          { levels: now.value.set.levels.with(now.value.index, next) },
          now.value.index,
          gesture,
        );
    },
    insertLevel(added) {
      const { levels, levelIds } = now.value.set;
      const at = now.value.index + 1;
      change(
        { levels: levels.toSpliced(at, 0, added), levelIds: levelIds.toSpliced(at, 0, newId()) },
        at,
      );
    },
    moveLevel(to) {
      const from = now.value.index;
      rearrange(
        (items) => items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1)),
        to,
      );
    },
    deleteLevel: () =>
      rearrange((items) => items.toSpliced(now.value.index, 1), Math.max(0, now.value.index - 1)),
    undo: () => travel(past, future, 'before'),
    redo: () => travel(future, past, 'after'),
  };
}
