// The menu in which a game's keys are changed.
import { bind, bindingsFor, keysFor, layoutOf, type Bindings } from '../../../controls/bindings.js';
import { slotsOf, type KeySlot } from '../../../controls/key-slots.js';
import { action, type Menu, type MenuItem } from '../../../menus/menu.js';
import { channelsForPeople } from '../../../player/match.js';
import { labelOfKey } from '../key-labels.js';
import type { StageHost } from '../stage-host.js';

/** They pause, mute, inspect, fill the screen, serve, or belong to the browser. */
const RESERVED = /^(Key[PMIF]|NumpadEnter|Tab|F\d+|(Control|Alt|Meta)(Left|Right)|)$/;

export function openKeys(stage: StageHost, close: () => void): void {
  const { saves, player } = stage;
  const slots = slotsOf(channelsForPeople(player.arrangement.playable));
  let asking: { slot: KeySlot; stop: AbortController } | undefined;
  let refused: string | undefined;

  const bindings = (): Bindings => bindingsFor(slots, saves.keys);

  function keep(chosen: Bindings): void {
    void saves.saveKeys(layoutOf(slots), chosen);
    player.followPreferences();
  }

  function stopAsking(): void {
    asking?.stop.abort();
    asking = refused = undefined;
    stage.update();
  }

  function ask(slot: KeySlot): void {
    stopAsking();
    asking = { slot, stop: new AbortController() };
    const { signal } = asking.stop;
    stage.signal.addEventListener('abort', stopAsking, { signal });
    function onKeyDown(event: KeyboardEvent): void {
      const { code, repeat } = event;
      event.preventDefault();
      event.stopPropagation();
      if (repeat) return;
      if (code === 'Escape' || code === 'Enter') return stopAsking();
      refused = RESERVED.test(code) ? code : undefined;
      if (refused !== undefined) return stage.update();
      keep(bind(slots, bindings(), slot, code));
      stopAsking();
    }
    addEventListener('keydown', onKeyDown, { signal, capture: true });
    stage.element.addEventListener('focusout', stopAsking, { signal });
    addEventListener('pointerdown', stopAsking, { signal });
    stage.update();
  }

  const itemOf = (slot: KeySlot): MenuItem => ({
    kind: 'action',
    label: slot.label,
    value:
      asking?.slot === slot
        ? 'Press a key'
        : keysFor(slot.usual, bindings()).map(chordLabel).join(' '),
    run: () => ask(slot),
  });

  stage.showPanel((): Menu => ({
    title: 'Keys',
    lines: [
      refused === undefined
        ? 'Choose a row, and press its new key.'
        : `${labelOfKey(refused)} is taken. Try another, or Esc.`,
    ],
    items: [
      ...slots.map(itemOf),
      action('Use the usual keys', () => keep({})),
      action('Done', close),
    ],
    isDense: true,
    back: close,
  }));
}

function chordLabel(key: string): string {
  return key.split('+').map(labelOfKey).join('+');
}
