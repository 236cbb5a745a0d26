// The menu in which a game's keys are changed.
import { bind, bindingsFor, keysFor, layoutOf, type Bindings } from '../../input/bindings.js';
import { slotsOf, type KeySlot } from '../../input/key-slots.js';
import { RESERVED_KEYS } from '../../input/reserved-keys.js';
import { action, type Menu, type MenuItem } from '../../menus/menu.js';
import type { Screen } from '../screens.js';
import { channelsForPeople } from '../sources/match.js';
import type { MenuContext } from './context.js';

/** A game may use these, but they belong to the browser, and so cannot be chosen. */
const UNSUITABLE = /^(Tab|F\d+|)$/;

export function keysMenu(
  { asking, refused }: Screen & { kind: 'keys' },
  { host, mode, send, back }: MenuContext,
): Menu {
  const slots = slotsOf(channelsForPeople(mode.game.playable));
  const bindings = bindingsFor(slots, host.saves.keys);
  const askedSlot = slots.find(({ id }) => id === asking);
  const labelOf = (key: string): string => host.devices?.labelOfKey(key) ?? key;
  const ask = (slot?: KeySlot, refusedKey?: string): void =>
    send({ kind: 'open', overlay: { kind: 'keys', asking: slot?.id, refused: refusedKey } });

  function keep(chosen: Bindings): void {
    void host.saves.saveKeys(layoutOf(slots), chosen);
    mode.followPreferences();
  }

  function takeKey(slot: KeySlot, code: string | undefined): void {
    if (code === undefined || code === 'Escape' || code === 'Enter') return ask();
    if (RESERVED_KEYS.has(code) || UNSUITABLE.test(code)) return ask(slot, code);
    keep(bind(slots, bindings, slot, code));
    ask();
  }

  const keysOf = ({ usual }: KeySlot): string =>
    keysFor(usual, bindings)
      .map((chord) => chord.split('+').map(labelOf).join('+'))
      .join(' ');
  const itemOf = (slot: KeySlot): MenuItem => ({
    ...action(slot.label, () => ask(slot)),
    value: slot === askedSlot ? 'Press a key' : keysOf(slot),
  });

  return {
    title: 'Keys',
    lines: [
      refused === undefined
        ? 'Choose a row, and press its new key.'
        : `${labelOf(refused)} is taken. Try another, or Esc.`,
    ],
    items: [
      ...slots.map(itemOf),
      action('Use the usual keys', () => keep({})),
      action('Done', back),
    ],
    isDense: true,
    takeKey: askedSlot && ((code) => takeKey(askedSlot, code)),
    back,
  };
}
