// Turns what the input sources report into a game's channels, rounded before the game sees them.
import type { Channel, Inputs } from '../contract/channels.js';
import type { Size } from '../contract/game.js';
import { actionsOf } from './actions.js';
import { rebind, type KeyChoices } from './bindings.js';
import { createController, type Controller } from './controller.js';
import { createHolds } from './holds.js';
import { createKeyboard, type Keyboard } from './keyboard.js';
import { createPointers, type Pointers } from './pointers.js';
import { createReader } from './readers.js';
import type { SourceContext, SourceEvent } from './source.js';

export interface Controls extends Keyboard {
  /** With the keys that the player has chosen. */
  readonly channels: readonly Channel[];
  readonly pointers: Pointers;
  controller(index: number): Controller;
  /** Presses a button channel for one tick, as a menu's item does. */
  tap(name: string): void;
  /** For a setting or a choice. */
  setValue(name: string, value: number): void;
  /** For when releases may be missed: a lost focus, a menu. Changes of settings are kept. */
  releaseAll(): void;
  /** The inputs for the tick that ends at `timeMs`. */
  read(timeMs: number): Inputs;
}

export function createControls(
  usual: readonly Channel[],
  field: Size,
  keys: KeyChoices = {},
  layout = usual,
): Controls {
  const channels = rebind(usual, keys, layout);
  const readers = new Map(usual.map((each) => [each.name, createReader(each, usual, field)]));
  const [actions, holds] = [actionsOf(usual), createHolds()];
  const context: SourceContext = { channels, actions, holds, tell };
  const controllers: Controller[] = [];
  let pointers = createPointers(context);

  function tell(event: SourceEvent): void {
    for (const reader of readers.values()) reader.hear?.(event);
  }

  return {
    ...createKeyboard(context),
    channels,
    get pointers() {
      return pointers;
    },
    controller: (index) => (controllers[index] ??= createController(context, index)),
    tap(name) {
      const named = actions.filter(({ channel }) => channel.name === name);
      holds.tap(named, 0);
    },
    setValue: (name, value) => tell({ kind: 'setting', name, value }),
    releaseAll() {
      holds.releaseAll();
      pointers = createPointers(context);
      for (const channel of usual) {
        if (channel.kind !== 'setting')
          readers.set(channel.name, createReader(channel, usual, field));
      }
    },
    read(timeMs) {
      const held = holds.heldUntil(timeMs);
      return Object.fromEntries([...readers].map(([name, reader]) => [name, reader.read(held)]));
    },
  };
}
