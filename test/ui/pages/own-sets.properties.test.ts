// Two tabs edit, play, back up and restore the same sets at random. The model knows each level by
// a serial number of its own, and nothing of the ids that the store gives it.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyLevel, RULE_SETS } from '../../../src/catalogue/level-sets.js';
import { createDraft } from '../../../src/ui/pages/editor/draft.js';
import { levelsOf, openSetStore, withIds } from '../../../src/ui/pages/sets/set-store.js';
import { readBackup, restoreAll, writeBackup } from '../../../src/saves/backup.js';
import { openCourseSaves } from '../../../src/saves/course-saves.js';
import { openSavedGames } from '../../../src/saves/saved-games.js';
import { listingStore } from './listing-store.js';

const RULES = ['campaign', 'co-op'].map((rules) => RULE_SETS.find(({ name }) => name === rules));
const small = fc.nat(5);
const tab = fc.nat(1);
const action = (kind: string, weight = 1) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), tab, a: small, b: small }),
});
const EDITS = ['paint', 'rename', 'add', 'duplicate', 'move', 'delete', 'rules', 'undo', 'redo'];
const actions = fc.array(
  fc.oneof(
    ...[...EDITS, 'reload', 'backUp', 'restore', 'breakStorage'].map((kind) => action(kind)),
    action('win', 3),
  ),
  { maxLength: 30, size: 'max' },
);

const drawingOf = ({ title, cells }) => `${title}: ${cells.map(({ column }) => column).sort()}`;

async function openWorld() {
  const store = listingStore();
  const setStore = openSetStore(store);
  const savesOf = ({ id, rules }) => openCourseSaves(store, `bricks/${rules}/${id}`, () => {});
  const gamesOf = ({ id, rules }) => openSavedGames(store, `bricks/${rules}/${id}`, () => {});
  /** By set id: `levels` as `{ serial, drawing }`, `stars` by serial, and the rules of each saved game in `games`. */
  const model = new Map();
  let serials = 0;
  let backup;

  async function openTab(id?: string) {
    const stored = id && (await setStore.find(id));
    const set = stored
      ? levelsOf(stored)
      : withIds({ title: 'Mine', rules: RULES[0], levels: [emptyLevel(RULES[0], 'A')] });
    const opened = {
      id,
      serials: id ? model.get(id).levels.map(({ serial }) => serial) : [serials++],
      past: [],
      future: [],
      draft: createDraft(set, stored && { id, revision: stored.revision }, {
        setStore,
        onNewId(newId) {
          model.set(newId, structuredClone(model.get(opened.id)) ?? { stars: {}, games: {} });
          opened.id = newId;
        },
      }),
    };
    return opened;
  }

  async function settle(open) {
    await open.draft.save();
    if (open.draft.trouble) return;
    model.get(open.id).levels = open.draft.set.levels.map((level, at) => ({
      serial: open.serials[at],
      drawing: drawingOf(level),
    }));
  }

  async function edit(open, kind: string, a: number, b: number) {
    const { draft } = open;
    const count = draft.set.levels.length;
    const at = a % count;
    const before = { set: draft.set, serials: open.serials };
    const next = [...open.serials];
    draft.select(at);
    const { level } = draft;
    const cells = [
      ...level.cells.filter(({ column }) => column !== b),
      { column: b, row: 0, brick: 'red' },
    ];
    if (kind === 'paint') draft.changeLevel({ ...level, cells });
    if (kind === 'rename') draft.changeLevel({ ...level, title: 'AB'[b % 2] });
    if (kind === 'rules') draft.changeRules(RULES[b % 2]);
    if (kind === 'add' || kind === 'duplicate') {
      draft.insertLevel(kind === 'add' ? emptyLevel(draft.set.rules, 'A') : level);
      next.splice(at + 1, 0, serials++);
    }
    if (kind === 'move') {
      draft.moveLevel(b % count);
      next.splice(b % count, 0, ...next.splice(at, 1));
    }
    if (kind === 'delete' && count > 1) {
      draft.deleteLevel();
      next.splice(at, 1);
    }
    if (kind === 'undo' || kind === 'redo') {
      const [from, to] = kind === 'undo' ? [open.past, open.future] : [open.future, open.past];
      draft[kind]();
      if (from.length === 0) return;
      const step = from.pop();
      to.push(before);
      expect(draft.set.levels).toEqual(step.set.levels);
      open.serials = step.serials;
    } else {
      if (draft.set === before.set) return;
      Object.assign(open, { serials: next, past: [...open.past, before], future: [] });
    }
    await settle(open);
  }

  const tabs = [await openTab()];
  await settle(tabs[0]);
  tabs.push(await openTab(tabs[0].id));
  const pick = (index: number) => [...model.keys()][index % model.size];

  const others = {
    reload: async (index, a) => void (tabs[index] = await openTab(pick(a))),
    async win(index, a, b) {
      const stored = await setStore.find(pick(a + index));
      const { levels, stars, games } = model.get(stored.id);
      const at = b % levels.length;
      const won = 1 + (a % 3);
      const saves = savesOf(stored);
      await saves.offerStars(levelsOf(stored).levelIds[at], won);
      stars[levels[at].serial] = Math.max(won, stars[levels[at].serial] ?? 0);
      const run = serials++;
      games[run] = stored.rules;
      await gamesOf(stored).replace(undefined, gameAt(run, levelsOf(stored).levelIds[at]));
    },
    async breakStorage(index, a, b) {
      store.isFull = true;
      await edit(tabs[index], 'paint', a, b);
      expect(tabs[index].draft.saving).toBe('failed');
      store.isFull = false;
      await settle(tabs[index]);
    },
    backUp: () =>
      void (backup = { text: writeBackup([...store.data]), model: structuredClone(model) }),
    /** Each version in the backup must then be in the store, with at least the stars that it had. */
    async restore() {
      if (!backup) return;
      const { copies } = await restoreAll(store, readBackup(backup.text));
      for (const [id, then] of backup.model) {
        const home = copies.get(id) ?? id;
        if (!model.has(home)) model.set(home, structuredClone(then));
        const now = model.get(home);
        expect(now.levels).toEqual(then.levels);
        for (const [serial, won] of Object.entries(then.stars))
          now.stars[serial] = Math.max(won, now.stars[serial] ?? 0);
        Object.assign(now.games, then.games);
      }
    },
  };

  return {
    act: ({ kind, tab, a, b }) =>
      others[kind] ? others[kind](tab, a, b) : edit(tabs[tab], kind, a, b),
    async check() {
      const { sets } = await setStore.list();
      expect(sets.map(({ id }) => id).sort()).toEqual([...model.keys()].sort());
      for (const stored of sets) {
        const { levels, levelIds } = levelsOf(stored);
        const [wanted, stars, saves] = [
          model.get(stored.id),
          await setStore.gatherStars(stored),
          savesOf(stored),
        ];
        await saves.refresh();
        expect(
          levels.map((level, at) => [
            drawingOf(level),
            stars.get(levelIds[at]),
            saves.stars.get(levelIds[at]),
          ]),
        ).toEqual(
          wanted.levels.map(({ serial, drawing }) => [
            drawing,
            wanted.stars[serial],
            wanted.stars[serial],
          ]),
        );
        const games = gamesOf(stored);
        await games.refresh();
        expect(games.all.map(({ run }) => `${run}`).sort()).toEqual(
          Object.keys(wanted.games)
            .filter((run) => wanted.games[run] === stored.rules)
            .sort(),
        );
      }
    },
  };
}

function gameAt(run: number, levelId: string) {
  return { run, level: 0, levelId, options: {}, setup: '{}', seed: 1, ticks: 0, tracks: [] };
}

test('no edit, undo, reload, second tab or restore loses or moves a drawing, a star or a saved game', async () => {
  await fc.assert(
    fc.asyncProperty(actions, async (steps) => {
      const world = await openWorld();
      for (const step of steps) {
        await world.act(step);
        await world.check();
      }
    }),
    { numRuns: Number(process.env.RUNS) / 3 },
  );
});
