// Shows a game's top ten, and takes the player's initials.
import { action, type Menu, type MenuItem } from '../../menus/menu.js';
import { NO_INITIALS, PLACES, type Entry } from '../../saves/top-ten.js';
import type { PlayerHost } from '../mode.js';
import type { Screen } from '../screens.js';
import type { MenuContext } from './context.js';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-'];

export function topTenMenu(
  { ranking, run }: Screen & { kind: 'top-ten' },
  { host, back }: MenuContext,
): Menu {
  const table = host.saves.results.topTen(ranking).slice(0, PLACES);
  const own = table.find(({ id }) => id === run);
  return {
    title: ranking.endsWith('assisted') ? 'Top ten, assisted' : 'Top ten',
    lines: table.length === 0 ? ['Play a game to be the first.'] : [],
    table: table.map(({ id, initials, value, date }, place) => ({
      cells: [`${place + 1}`, initials || NO_INITIALS, `${value}`, date],
      isOwn: id === run,
    })),
    items: [...(own ? initialItems(ranking, own, host) : []), action('Done', back)],
    isDense: true,
    back,
  };
}

function initialItems(ranking: string, { id, initials }: Entry, host: PlayerHost): MenuItem[] {
  function set(text: string): void {
    void host.saves.results.sign(ranking, id, [...text.toUpperCase()].slice(0, 3).join(''));
    host.onChange();
  }
  const value = initials.replace(/-+$/, '');
  const typed: MenuItem = { kind: 'text', label: 'Your initials', value, most: 3, set };
  if (!host.devices?.hasGamepad()) return [typed];
  const letters = [...initials.padEnd(3, '-')];
  const after = (letter: string, by: number): string =>
    LETTERS.at((LETTERS.indexOf(letter) + by) % LETTERS.length) ?? '-';
  const steppers = letters.map((letter, at): MenuItem => ({
    kind: 'choice',
    label: `Initial ${at + 1}`,
    value: letter,
    change: (by) => set(letters.with(at, after(letter, by)).join('')),
  }));
  return [typed, ...steppers];
}
