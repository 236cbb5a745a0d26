// A controller is an input source that one person holds, and so is bound to one seat: a gamepad,
// the Pi's buttons, or an Arduino's knob and button.
import type { Command } from '../menus/commands.js';
import type { Action } from './actions.js';
import { createKnob, type Knob } from './knob.js';
import { pressActions, type SourceContext } from './source.js';

/** A seat's buttons get `select`, and then these in order: a gamepad's B, X, Y and shoulders. */
const EXTRA_BUTTONS = ['second', 'third', 'fourth', 'fifth', 'sixth'] as const;
type ExtraButton = (typeof EXTRA_BUTTONS)[number];

/** Most are named for what they do in a menu. `previous` and `next` are a pair with no layout. */
export type Button = Exclude<Command, 'pause'> | ExtraButton;

export function isExtra(button: Button): button is ExtraButton {
  return EXTRA_BUTTONS.some((each) => each === button);
}

export interface Controller extends Knob {
  press(button: Button, isDown: boolean, timeMs: number): void;
  tap(button: Button, timeMs: number): void;
  /** Each way is from −1 to 1. */
  tilt(x: number, y: number): void;
}

/** Controllers go to the people in order, by `index`. Any that are left over go to the first. */
export function createController(context: SourceContext, index: number): Controller {
  const { channels, actions, holds, tell } = context;
  const seats = [...new Set(channels.map(({ seat }) => seat))].sort((a, b) => a - b);
  const seat = seats[index] ?? seats[0] ?? 0;
  const own = actions.filter(({ channel }) => channel.seat === seat);
  const axes = own.filter(({ channel }) => channel.kind === 'axis');
  const pair = axes.length > 0 ? axes : own.filter(({ channel }) => channel.kind === 'encoder');

  /** Actions that share a key are one control, such as a serve that anyone may make. */
  function linkedTo(action: Action | undefined): Action[] {
    const key = action?.keys[0];
    return actions.filter((other) => other === action || (key && other.keys.includes(key)));
  }

  // Those in the pause menu are too grave for a stray thumb.
  const buttons = own
    .filter(({ channel }) => channel.kind === 'button' && !channel.isInMenu)
    .filter((action, at, all) => !all.slice(0, at).flatMap(linkedTo).includes(action));

  function actionOf(button: Button): Action | undefined {
    if (button === 'previous' || button === 'next') return pair[Number(button === 'next')];
    if (button === 'select') return buttons[0];
    if (isExtra(button)) return buttons[1 + EXTRA_BUTTONS.indexOf(button)];
    // Where there is an axis, the cross counts as a stick.
    return axes.length > 0 ? undefined : own.find(({ arrow }) => arrow === button);
  }

  return {
    ...createKnob(context, seat, index),
    press(button, isDown, timeMs) {
      const holder = `controller ${index} ${button}`;
      if (isDown) pressActions(context, holder, linkedTo(actionOf(button)), timeMs);
      else holds.release(holder, timeMs);
    },
    tap: (button, timeMs) => holds.tap(linkedTo(actionOf(button)), timeMs),
    tilt(x, y) {
      for (const [way, share] of Object.entries({ right: x, down: y })) {
        for (const { channel, sign } of linkedTo(axes.find(({ arrow }) => arrow === way)))
          if (channel.kind === 'axis') tell({ kind: 'tilt', channel, share: sign * share });
      }
    },
  };
}
