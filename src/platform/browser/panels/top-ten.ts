// Shows a game's top ten, and takes the player's initials.
import { action, type Menu, type MenuItem } from '../../../menus/menu.js';
import { NO_INITIALS, PLACES, type Entry } from '../../../saves/top-ten.js';
import { hasGamepad } from '../pads/gamepads.js';
import type { StageHost } from '../stage-host.js';
import { adoptStyles } from '../styles.js';
import { TOP_TEN_CSS } from './styles.js';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-'];

/** Returns a function that shows the table. */
export function keepTopTen(stage: StageHost): () => void {
  const { player } = stage;
  const { results } = stage.saves;

  function initialItems(ranking: string, entry: Entry): MenuItem[] {
    function set(text: string): void {
      void results.sign(ranking, entry.id, [...text.toUpperCase()].slice(0, 3).join(''));
      stage.update();
    }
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

  function show(ranking: string, run?: number): void {
    const close = (): void => stage.showPanel(undefined);
    stage.showPanel((): Menu => {
      const table = results.topTen(ranking).slice(0, PLACES);
      const own = table.find(({ id }) => id === run);
      return {
        title: ranking.endsWith('assisted') ? 'Top ten, assisted' : 'Top ten',
        lines: table.length === 0 ? ['Play a game to be the first.'] : [],
        table: table.map(({ id, initials, value, date }, place) => ({
          cells: [`${place + 1}`, initials || NO_INITIALS, `${value}`, date],
          isOwn: id === run,
        })),
        items: [...(own ? initialItems(ranking, own) : []), action('Done', close)],
        isDense: true,
        back: close,
      };
    });
  }

  adoptStyles(TOP_TEN_CSS, stage.signal);
  stage.moreItems = (screen, match) => {
    if (screen !== 'over' || !player.entry || match?.isPractice) return [];
    const { ranking, run } = player.entry;
    const place = results.topTen(ranking).findIndex(({ id }) => id === run) + 1;
    return place > 0 && place <= PLACES
      ? [action(`Top ten: number ${place}`, () => show(ranking, run))]
      : [];
  };
  return () => {
    const { ranking } = player.arrangement;
    void results.load(ranking).then(() => show(ranking));
  };
}
