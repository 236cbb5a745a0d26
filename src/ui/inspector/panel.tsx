import type { JSX } from 'preact';
import { TICK_SECONDS } from '../../contract/game.js';
import {
  isSameCollision,
  KIND_NAMES,
  KINDS,
  nameOf,
  type Collision,
} from '../../inspector/collision.js';
import { MOST_SNAPSHOTS, type Inspector, type Subject } from '../../inspector/inspector.js';
import { FRAME_RATES } from '../../inspector/move-then-test.js';
import { INKS, OVERLAY_NAMES, OVERLAYS } from '../../inspector/overlay.js';
import { keepFocus } from '../components/icon-button.js';
import type { Album, Roll } from './album.js';
import type { SnapshotSaver } from './snapshots.js';

const LISTED = { before: 60, after: 3 };
const ACTIONS = ['log', 'pause', 'snapshot'] as const;

interface PanelProps {
  inspector: Inspector;
  subject: Subject;
  album: Album;
  /** This game's part of it. */
  roll: Roll;
  saver: SnapshotSaver;
  list: readonly Collision[];
  isCaughtUp: boolean;
  onChange: () => void;
}

/** The collisions round this tick, latest first. */
export function nearestOf(log: readonly Collision[], tick: number): Collision[] {
  const now = log.findLastIndex((collision) => collision.tick < tick) + 1;
  return log.slice(Math.max(0, now - LISTED.before), now + LISTED.after).reverse();
}

export function Panel({
  inspector,
  subject,
  album,
  roll,
  saver,
  list,
  isCaughtUp,
  onChange,
}: PanelProps): JSX.Element {
  const { switches, snapshots, focus } = inspector;
  const changing = (change: () => unknown) => (): void => {
    change();
    onChange();
  };

  function checkbox<Item>(set: Set<Item>, item: Item, label?: string): JSX.Element {
    return (
      <input
        type="checkbox"
        checked={set.has(item)}
        aria-label={label}
        onChange={changing(() => set.delete(item) || set.add(item))}
      />
    );
  }

  function button(label: string, run: () => unknown, isEnabled: boolean): JSX.Element {
    return (
      <button type="button" disabled={!isEnabled} onClick={changing(run)}>
        {label}
      </button>
    );
  }

  function row(collision: Collision): JSX.Element {
    const { tick, share, kind, point, body } = collision;
    const isFocus = focus !== undefined && isSameCollision(focus, collision);
    return (
      <li
        key={[tick, kind, point.x, point.y, body.body].join()}
        data-ahead={tick >= subject.tick || undefined}
      >
        <button
          type="button"
          aria-current={isFocus}
          title={KINDS[kind]}
          onClick={changing(() => inspector.magnify(collision))}
        >
          <time>{((tick + share) * TICK_SECONDS).toFixed(3)} s</time> {nameOf(collision)}
          {kind === 'ball-placed' && ', placed'}
        </button>
      </li>
    );
  }

  const canResume =
    !subject.isPlaying && subject.history.playable.game.status(subject.state).phase !== 'over';
  return (
    // A click leaves the keys with the game.
    <aside
      class="carom-inspector"
      aria-label="Collision inspector"
      onMouseDown={keepFocus}
      onClick={({ detail }) => detail > 0 && releaseFocus()}
    >
      <div class="carom-buttons">
        {button('Play on', () => subject.resume(), canResume)}
        {button('Zoom out', () => inspector.magnify(undefined), focus !== undefined)}
        {button('Save PNG', () => focus && saver.saveOne(roll, focus), focus !== undefined)}
      </div>
      <h2>Contacts {!isCaughtUp && <progress aria-label="Looking back" />}</h2>
      <ol>
        {list.map(row)}
        {list.length === 0 && <li>None yet.</li>}
      </ol>

      <table>
        <thead>
          <tr>
            <th scope="col">When</th>
            {ACTIONS.map((action) => (
              <th key={action} scope="col">
                {action}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {KIND_NAMES.map((kind) => (
            <tr key={kind}>
              <th scope="row">{KINDS[kind]}</th>
              {ACTIONS.map((action) => (
                <td key={action}>
                  {checkbox(switches[action], kind, `${KINDS[kind]}: ${action}`)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="carom-buttons">
        {button(
          saver.done === undefined
            ? `Save ${album.size}${snapshots.length >= MOST_SNAPSHOTS ? ' (full)' : ''} as a zip`
            : `Drawing ${saver.done + 1}…`,
          () => saver.saveZip(),
          album.size > 0 && saver.done === undefined,
        )}
        {button('Clear', () => album.clear(), album.size > 0)}
      </div>

      <fieldset>
        <legend>Overlays</legend>
        {OVERLAY_NAMES.map((name) => (
          <label key={name} style={{ accentColor: INKS[name] }}>
            {checkbox(switches.shown, name)} {OVERLAYS[name]}
          </label>
        ))}
      </fieldset>
      <fieldset class="carom-rates" style={{ accentColor: INKS.naive }}>
        <legend>Compare with move-then-test</legend>
        {[undefined, ...FRAME_RATES].map((rate) => (
          <label key={rate ?? 0}>
            <input
              type="radio"
              name="carom-rate"
              checked={switches.naiveRate === rate}
              onChange={changing(() => (switches.naiveRate = rate))}
            />{' '}
            {rate ? `${rate} fps` : 'Off'}
          </label>
        ))}
      </fieldset>
    </aside>
  );
}

function releaseFocus(): void {
  // A label hands the focus to its box only after the click.
  setTimeout(
    () =>
      document.activeElement instanceof HTMLElement &&
      document.activeElement.closest('aside') &&
      document.activeElement.blur(),
  );
}
