// The keyboard as an input source. All the seats share it, each by the keys of its channels.
import { actionsOf, type Action } from './actions.js';
import { pressActions, type SourceContext } from './source.js';

export interface Keyboard {
  /** Returns whether the game has a use for the key. */
  key(code: string, isDown: boolean, timeMs: number, hasShift?: boolean): boolean;
}

export function createKeyboard(context: SourceContext): Keyboard {
  const actions = actionsOf(context.channels);
  const actionsOn = (name: string): Action[] => actions.filter(({ keys }) => keys.includes(name));
  return {
    key(code, isDown, timeMs, hasShift = false) {
      const shifted = hasShift ? actionsOn(`Shift+${code}`) : [];
      const own = shifted.length > 0 ? shifted : actionsOn(code === 'NumpadEnter' ? 'Enter' : code);
      if (isDown) pressActions(context, code, own, timeMs);
      else context.holds.release(code, timeMs);
      return own.length > 0;
    },
  };
}
