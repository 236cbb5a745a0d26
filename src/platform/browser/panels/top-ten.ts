// Enters each game in its top ten, and shows the table.
import * as v from 'valibot';
import { action, type Menu, type MenuItem } from '../../../menus/menu.js';
import type { Match } from '../../../player/match.js';
import {
  openRecord,
  TROUBLE_MESSAGES,
  type SavedRecord,
  type Trouble,
} from '../../../saves/record.js';
import { openTopTen, PLACES, withEntries, type Entry } from '../../../saves/top-ten.js';
import { hasGamepad } from '../pads/gamepads.js';
import type { StageHost } from '../stage-host.js';
import { adoptStyles } from '../styles.js';
import { TOP_TEN_CSS } from './styles.js';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-'];
const INITIALS = { version: 1, schema: v.string() };

/** Returns a function that shows the table. */
export function keepTopTen(stage: StageHost): () => void {
  const { player, saves, resultStore, store, update } = stage;
  const report = (trouble: Trouble): void => stage.notify(TROUBLE_MESSAGES[trouble]);
  const lastInitials = openRecord(store, 'initials', INITIALS, report);
  const record = (): SavedRecord<Entry[]> =>
    openTopTen(resultStore, `${saves.resultName}/${player.arrangement.ranking}`, report);
  let table: Entry[] = [];
  let entered: { match: Match; ticks: number; entry?: Entry } | undefined;

  async function save(entry: Entry, into = record()): Promise<void> {
    table = withEntries(table, [entry]);
    update();
    await into.save((stored = []) => withEntries(stored, [entry]));
  }

  /** At once, under the last initials, so that closing the page loses nothing. */
  async function enter(match: Match): Promise<void> {
    const own = (entered = { match, ticks: match.recording.ticks } as NonNullable<typeof entered>);
    const value = match.run.session.status().feat?.value ?? 0;
    if (value === 0 || match.isPractice) return;
    const into = record();
    const [stored = [], last = '---'] = await Promise.all([into.load(), lastInitials.load()]);
    table = stored;
    const initials = table.find(({ id }) => id === match.runId)?.initials ?? last;
    own.entry = { id: match.runId, initials, value, date: new Date().toISOString().slice(0, 10) };
    await save(own.entry, into);
  }

  function rename(entry: Entry, initials: string): void {
    entry.initials = initials;
    void lastInitials.save(() => initials);
    void save(entry);
  }

  function initialItems(entry: Entry): MenuItem[] {
    const set = (text: string): void => rename(entry, [...text.toUpperCase()].slice(0, 3).join(''));
    const value = entry.initials.replace(/-+$/, '');
    const typed: MenuItem = { kind: 'text', label: 'Your initials', value, most: 3, set };
    if (!hasGamepad()) return [typed];
    const letters = [...entry.initials.padEnd(3, '-')];
    const steppers = letters.map((letter, at): MenuItem => ({
      kind: 'choice',
      label: `Initial ${at + 1}`,
      value: letter,
      change: (by) =>
        set(
          letters
            .with(at, LETTERS.at((LETTERS.indexOf(letter) + by) % LETTERS.length) ?? '-')
            .join(''),
        ),
    }));
    return [typed, ...steppers];
  }

  function show(own?: Entry): void {
    const close = (): void => stage.showPanel(undefined);
    stage.showPanel((): Menu => ({
      title: player.arrangement.isAssisted ? 'Top ten, assisted' : 'Top ten',
      lines: table.length === 0 ? ['Play a game to be the first.'] : [],
      table: table.slice(0, PLACES).map(({ id, initials, value, date }, place) => ({
        cells: [`${place + 1}`, initials || '---', `${value}`, date],
        isOwn: id === own?.id,
      })),
      items: [...(own ? initialItems(own) : []), action('Done', close)],
      isDense: true,
      back: close,
    }));
  }

  adoptStyles(TOP_TEN_CSS, stage.signal);
  stage.onUpdate.add(() => {
    const { screen, match } = player;
    // A paused game may never go on.
    if (!match || (screen !== 'over' && screen !== 'paused')) return;
    if (entered?.match !== match || entered.ticks !== match.recording.ticks) void enter(match);
  });
  stage.moreItems = (screen, match) => {
    const entry = screen === 'over' && entered?.match === match ? entered?.entry : undefined;
    const place = table.findIndex(({ id }) => id === entry?.id) + 1;
    return place > 0 && place <= PLACES
      ? [action(`Top ten: number ${place}`, () => show(entry))]
      : [];
  };
  return () =>
    void record()
      .load()
      .then((stored = []) => {
        table = stored;
        show();
      });
}
